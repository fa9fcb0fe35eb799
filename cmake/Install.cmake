# What `cmake --install` puts where.
install(TARGETS shmuplab)
