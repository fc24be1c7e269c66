FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir /src && useradd wordle && install -d -o wordle /data
USER wordle
# The key is made once, in the volume.
ENV XDG_CONFIG_HOME=/data
VOLUME /data
EXPOSE 8000
CMD ["wordle-web", "serve", "--host", "0.0.0.0"]
