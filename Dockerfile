FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1 YANIV_DATA_DIR=/data YANIV_REQUIRE_VOLUME=on

WORKDIR /source
COPY requirements.txt ./
RUN pip install -r requirements.txt
COPY pyproject.toml README.md ./
COPY yaniv_api yaniv_api
COPY scoring scoring
COPY games games
RUN pip install --no-deps .

RUN useradd --uid 1000 yaniv && install -d -o yaniv -m 700 /data
USER yaniv
WORKDIR /data
VOLUME /data

EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:%s/api/v1/health' % (os.getenv('PORT') or 8000))"]
CMD ["yaniv", "serve", "--host", "0.0.0.0"]
