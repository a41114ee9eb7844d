FROM python:3.12-slim AS build
ARG EXTRAS=tantivy,postgres,opensearch,mcp,oidc,slack,feishu,feishu-connection,word
WORKDIR /source
COPY . .
RUN python -m venv /opt/faultbook \
    && /opt/faultbook/bin/pip install --no-cache-dir --constraint constraints.txt ".[$EXTRAS]"

FROM python:3.12-slim
RUN apt-get update && apt-get install --yes --no-install-recommends git openssh-client ca-certificates \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home faultbook && install --directory --owner faultbook /data
COPY --from=build /opt/faultbook /opt/faultbook
ENV PATH=/opt/faultbook/bin:$PATH FAULTBOOK_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --start-period=5m \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["faultbook"]
CMD ["serve", "--host", "0.0.0.0"]
