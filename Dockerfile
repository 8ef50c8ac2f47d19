FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/nlu && /opt/nlu/bin/pip install --no-cache-dir /source

FROM python:3.12-slim
COPY --from=build /opt/nlu /opt/nlu
ENV PATH=/opt/nlu/bin:$PATH NLU_HOST=0.0.0.0
USER 65534
EXPOSE 50051
# On 0.0.0.0 it starts only with authentication, or with --allow-unauthenticated.
ENTRYPOINT ["nlu", "serve"]
