add_library(hansift_session STATIC
    background.cpp
    concordance.cpp
    document.cpp
    exports.cpp
    file_counts.cpp
    hits_in_words.cpp
    input_watcher.cpp
    matched_text.cpp
    own_lists.cpp
    preferences.cpp
    readings.cpp
    results.cpp
    search.cpp
    session.cpp
    sheet.cpp
    sheets.cpp
    shelf.cpp
    splits.cpp
    spool.cpp
    vanishing_file.cpp
    work.cpp)
target_link_libraries(hansift_session PUBLIC hansift_app)
set_target_properties(hansift_session PROPERTIES AUTOMOC ON)
target_precompile_headers(hansift_session PRIVATE <QCoreApplication> <QDir> <QTimer> <algorithm> <functional> <future>
                          <map> <variant>)
