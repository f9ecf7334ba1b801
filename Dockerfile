# Any Debian-like base with `python` 3.11 to 3.13 and its venv module.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
RUN python -m venv /opt/wordle
COPY requirements.txt .
RUN /opt/wordle/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/wordle/bin/pip install --no-cache-dir --no-deps .

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home wordle && install -d -o wordle -g wordle /data
COPY --from=build /opt/wordle /opt/wordle
ENV PATH=/opt/wordle/bin:/usr/local/bin:/usr/bin:/bin \
    WORDLE_LISTEN=0.0.0.0:8080
# From here the defaults are /data/wordle.db and, if one is mounted, /config.toml.
WORKDIR /
USER 10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["wordle", "health"]
ENTRYPOINT ["wordle"]
CMD ["run"]
