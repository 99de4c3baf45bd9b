# Adds two llama.cpp servers behind the same nginx, as the replicas' language model.
x-voiced: &voiced
  environment:
    KIBITZ_LLM: http://nginx:8081
    KIBITZ_MODEL: local

x-model: &model
  image: ghcr.io/ggml-org/llama.cpp:server
  restart: unless-stopped
  command: [--model, /model.gguf, --host, 0.0.0.0, --port, "8080"]
  volumes: ["${MODEL_FILE:?name a GGUF file}:/model.gguf:ro"]

services:
  kibitz-1: *voiced
  kibitz-2: *voiced
  model-1: *model
  model-2: *model
  nginx:
    depends_on: [model-1, model-2]
    volumes:
      - ./nginx/models.conf:/etc/nginx/extra/models.conf:ro
