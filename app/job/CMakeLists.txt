target_sources(hansift_app PRIVATE
    benchmark.cpp
    cutter.cpp
    damage_log.cpp
    doctor.cpp
    edited_text.cpp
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
    sifter.cpp
    source.cpp
    turnstile.cpp)
target_link_libraries(hansift_app PUBLIC hansift_gpu)
