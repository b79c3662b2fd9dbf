add_subdirectory(kernel)

add_library(hansift_gpu_system STATIC $<IF:$<BOOL:${WIN32}>,system/system_windows.cpp,system/system_linux.cpp>)
target_link_libraries(hansift_gpu_system PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)

# One source makes both workers; the compiler's pointer width decides which this is.
add_executable(hansift_worker worker/batch_buffers.cpp worker/device.cpp worker/device_job.cpp worker/driver.cpp worker/main.cpp
                              worker/self_checks.cpp worker/stream.cpp)
target_link_libraries(hansift_worker PRIVATE hansift_device_code hansift_gpu_system)
set_target_properties(hansift_worker PROPERTIES OUTPUT_NAME hansift-gpu-$<IF:$<EQUAL:${CMAKE_SIZEOF_VOID_P},8>,x64,win32>)
hansift_standalone(hansift_worker)
hansift_without_console(hansift_worker)
hansift_describe(hansift_worker "HanSift GPU worker")
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    return()
endif()

add_library(hansift_gpu STATIC client/diagnosis.cpp client/gpu_client.cpp client/task_thread.cpp client/gpu_lane.cpp client/gpu_matcher.cpp
                               client/shared_job.cpp client/worker.cpp)
target_link_libraries(hansift_gpu PUBLIC hansift_core hansift_gpu_system Qt6::Core)
add_dependencies(hansift_gpu hansift_worker)
