target_sources(hansift_app PRIVATE options.cpp)

add_executable(hansift backend_commands.cpp console.cpp dict_command.cpp interruption.cpp invocation.cpp main.cpp
               pinyin_command.cpp text_commands.cpp)
target_link_libraries(hansift PRIVATE hansift_app)
hansift_describe(hansift "HanSift command line")
target_compile_definitions(hansift PRIVATE HANSIFT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hansift PRIVATE <QCommandLineParser> <QFile> <functional> <stop_token>)
add_dependencies(hansift hansift_dictionary)
