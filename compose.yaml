# docker compose up --detach
services:
  fleetsearch:
    build: .
    restart: unless-stopped
    # Requests in flight get 15 s to finish.
    stop_grace_period: 20s
    volumes:
      - data:/data
    ports:
      - "8000:8000"
    # Behind a TLS proxy on this computer, use these in place of the ports above.
    # ports:
    #   - "127.0.0.1:8000:8000"
    # environment:
    #   FLEETSEARCH_PUBLIC_URL: https://fleet.example.org
    #   FLEETSEARCH_PROXIES: 172.16.0.0/12, 192.168.0.0/16 # Where Docker puts its gateway.
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200
      interval: 30s
      timeout: 25s
      start_period: 1m

volumes:
  data:
