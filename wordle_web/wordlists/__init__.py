"""The one reader of people's lists: a host's words, a teacher's set and an editor's calendar.

Every source becomes numbered rows of cells (`files`, `text_rows`, `json_rows`, `fetching`). Rows
above the list's usual shape are titles, and the next is a header if it names columns or languages
(`headings`, `header`). Words come from the column headed so, or else the one that the dictionary
knows best, and riddles from theirs or the nearest that fits (`columns`). Each cell is cleaned one
way (`cells`) and then kept or reported (`reader`). Whatever was cut, or read from a line unlike its
neighbours, is a `Doubt`. A teacher's list is then judged by its result (`judging`), and each doubt
comes with its mends (`mending`). These are facts, which `wordle_web.messages` puts into words.
"""
