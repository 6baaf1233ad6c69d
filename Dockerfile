FROM docker.io/library/debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
    g++ make cmake pkg-config libmicrohttpd-dev libcjson-dev libgmp-dev libcadical-dev
WORKDIR /source
COPY . .
RUN cmake -S . -B build && cmake --build build --parallel "$(nproc)" && strip build/luoshu
# Debian's libraries cannot be linked statically, so the image gets those that the program loads.
RUN mkdir /image && cp build/luoshu /image/ && \
    ldd build/luoshu | grep -o '/[^ ]*' | xargs cp --parents --dereference --target-directory=/image

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV LUOSHU_HOST=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["/luoshu"]
