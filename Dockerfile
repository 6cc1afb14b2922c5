FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir /src
RUN useradd --uid 10001 tourneybot && install -d -o tourneybot -m 700 /data

USER 10001
ENV TOURNEYBOT_DATA_DIR=/data
WORKDIR /data
VOLUME /data
CMD ["tourneybot", "run", "--container"]
