# rootfs/ is assembled from the lock files beside this one, and is the same tree that bubblewrap runs.
FROM scratch
COPY rootfs /
USER 65534:65534
