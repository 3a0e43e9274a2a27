FROM python:3.11-slim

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
CMD ["gunicorn", "examgen.wsgi", "--bind=0.0.0.0:8000", "--workers=2", "--threads=8", "--timeout=120"]
