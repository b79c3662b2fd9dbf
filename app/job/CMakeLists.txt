target_sources(hansift_app PRIVATE
    benchmark.cpp
    allow_filter.cpp
    chunk_normalizer.cpp
    cutter.cpp
    match_filter.cpp
    wrapping.cpp
    damage_log.cpp
    doctor.cpp
    engine.cpp
    execution.cpp
    feed.cpp
    forecast.cpp
    gpu_advice.cpp
    hints.cpp
    job.cpp
    opener.cpp
    pipeline.cpp
    position.cpp
    rematcher.cpp
    request.cpp
    source.cpp
    turnstile.cpp)
target_link_libraries(hansift_app PUBLIC hansift_gpu)
