# From the project's root: docker build -f deploy/Dockerfile -t kibitz .
FROM debian:12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates make
COPY . /source
RUN make -C /source deb

FROM debian:12-slim
RUN --mount=from=build,source=/source/build,target=/packages \
    apt-get update \
    && apt-get install -y --no-install-recommends /packages/kibitz_*.deb ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home kibitz
USER kibitz
# So that no replica has to make them while it serves.
RUN kibitz tablebase generate
ENV KIBITZ_HOST=0.0.0.0
EXPOSE 8420
HEALTHCHECK --interval=10s --timeout=3s CMD ["curl", "-fs", "http://127.0.0.1:8420/healthz"]
ENTRYPOINT ["kibitz"]
CMD ["serve", "--json"]
