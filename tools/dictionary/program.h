#pragma once

#include <QStringList>

#include <iostream>

namespace hansift::recipe {

/// The main() of a program that works on the recipe.
inline int runProgram(void (*run)(const QStringList& arguments), int argc, char** argv) {
    try {
        run(QStringList(argv + 1, argv + argc));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

} // namespace hansift::recipe
