FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir "/src[sql]" && useradd wordle && install -d -o wordle /data
USER wordle
# The key and the store are made once, in the volume.
ENV WORDLE_DATA=/data/wordle-web
VOLUME /data
EXPOSE 8000
CMD ["wordle-web", "serve", "--host", "0.0.0.0"]
