find_package(ICU REQUIRED COMPONENTS uc i18n data)

add_library(hansift_app STATIC failure.h system/system_$<IF:$<BOOL:${WIN32}>,windows,linux>.cpp)
target_link_libraries(hansift_app PUBLIC hansift_core Qt6::Core PRIVATE ICU::i18n ICU::uc ICU::data)
target_precompile_headers(hansift_app PRIVATE <QCoreApplication> <QFile> <QString> <QStringList> <algorithm> <functional>
                          <memory> <ranges> <vector>)

if(MINGW) # Linked as an object, since nothing calls it.
    add_library(hansift_mingw_workaround OBJECT mingw_workaround.cpp)
    target_link_libraries(hansift_mingw_workaround PRIVATE Qt6::Core)
    target_link_libraries(hansift_app INTERFACE $<TARGET_OBJECTS:hansift_mingw_workaround>)
    add_dependencies(hansift_app hansift_mingw_workaround)
endif()

add_subdirectory(text)
add_subdirectory(cells)
add_subdirectory(dictionary)
add_subdirectory(pinyin)
add_subdirectory(job)
add_subdirectory(report)
add_subdirectory(cli)
add_subdirectory(session)
