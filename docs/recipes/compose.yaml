# In a clone: docker compose -f docs/recipes/compose.yaml up -d
name: wordle-web
services:
  wordle:
    build:
      context: ../..
      dockerfile: docs/recipes/Dockerfile
    restart: always
    ports:
      - "8000:8000"
    environment:
      # Any other WORDLE_* settings go here too.
      WORDLE_TITLE: Wordle Web
    volumes:
      - wordle:/data
volumes:
  wordle:
    # The volume that the recipe for `docker run` uses, so that a site can move between the two.
    name: wordle
