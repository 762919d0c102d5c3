FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir "/src[postgres]" \
    && useradd --system fleetsearch \
    && install -d -o fleetsearch -m 700 /data
USER fleetsearch
ENV FLEETSEARCH_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["fleetsearch"]
CMD ["serve", "--host", "0.0.0.0"]
