FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo xtask dist

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 dotbox && install --directory --owner dotbox /data/dotbox
COPY --from=build /source/dist/dotbox /usr/local/bin/dotbox
# For a Redis that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
USER 10001
# The rooms' usual folder is then in the volume, and `--redis` can be given without a clash with `--data`.
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8357
ENTRYPOINT ["dotbox", "serve", "--host", "0.0.0.0", "--port", "8357"]
