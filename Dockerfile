# Debian 13, whose PostgreSQL client is version 17, as docker-compose.yml's server is: `examgen backup` needs it.
FROM python:3.11-slim-trixie
# llama.cpp, which runs the embedded model, needs libgomp1.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libgomp1 postgresql-client-17 fonts-wqy-microhei \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir --no-deps -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home examgen \
    && install -d -o examgen /data /home/examgen/.cache

USER examgen
WORKDIR /data
ENV EXAMGEN_DATA_DIR=/data
EXPOSE 8000
CMD ["gunicorn", "--config=python:examgen.gunicorn", "--bind=0.0.0.0:8000"]
