target_sources(hansift_app PRIVATE
    cutter.cpp
    damage_log.cpp
    doctor.cpp
    edited_text.cpp
    engine.cpp
    feed.cpp
    gpu_advice.cpp
    job.cpp
    pipeline.cpp
    position.cpp
    rematcher.cpp
    sifter.cpp
    source.cpp
    turnstile.cpp)
target_link_libraries(hansift_app PUBLIC hansift_gpu)
