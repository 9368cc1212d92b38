FROM python:3.11-slim AS build
WORKDIR /source
RUN python -m venv /opt/cuttle
COPY requirements.txt .
RUN /opt/cuttle/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
# The build fetches Node.js for the client. Neither it nor the sources reach the final image.
RUN /opt/cuttle/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home cuttle && install --directory --owner cuttle /data
COPY --from=build /opt/cuttle /opt/cuttle
ENV PATH=/opt/cuttle/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    CUTTLE_DATABASE_URL=sqlite:////data/cuttle.sqlite3
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
# No QR code at start-up: the address inside a container is of no use to players.
ENV CUTTLE_LOG_FORMAT=json
CMD ["cuttle", "serve", "--host", "0.0.0.0"]
