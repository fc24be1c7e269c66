"""Facts, worded as whole gettext messages, for the pages, the API and the commands alike."""
