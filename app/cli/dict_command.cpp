#include "app/cli/commands.h"

namespace hansift {
namespace {

/// So that a script can give all commands the same ones.
QList<QCommandLineOption> unusedBackendOptions() {
    QList<QCommandLineOption> options = backendOptions();
    for (QCommandLineOption& option : options)
        option.setFlags(QCommandLineOption::HiddenFromHelp);
    return options;
}

ExitStatus dict(Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser();
    if (parser.positionalArguments().size() != 1)
        throw Failure("dict takes one file.");
    const QString path = parser.positionalArguments().front();
    ListSource source{path};
    for (const QCommandLineOption& option : layoutOptions())
        if (parser.isSet(option))
            setLayout(source.layout, option.names().front(), parser.value(option));
    const DictionaryFile file = loadList(source).file;

    const QString columns = columnsText(file.layout);
    invocation.console().tell(QString("%1: format %2, encoding %3, %4%5 rows")
                                  .arg(path, file.layout.format, file.layout.encoding,
                                       columns.isEmpty() ? "" : "columns " + columns + ", ",
                                       QString::number(file.rows.size())));
    for (const QString& note : file.notes)
        invocation.console().tell(path + ": " + note);

    const auto writer = makeTableWriter(
        invocation.format(), {"entry", "frequency", "pinyin", "gloss", "category", "line", "weight", "replacement"},
        invocation.destination());
    for (std::size_t index = 0; index < file.rows.size(); ++index) {
        const Row row = file.rows[index];
        writer->add({row.spelling, row.frequency ? Cell(*row.frequency) : Cell(), row.pinyin, row.gloss, row.category,
                     u64{row.line}, row.weight ? Cell(*row.weight) : Cell(), row.replacement});
    }
    writer->finish();
    invocation.destination().commit();
    return ExitStatus::Done;
}

} // namespace

Command dictCommand() {
    return {"dict", "A dictionary's rows, as they were read.", "FILE", layoutOptions() + unusedBackendOptions(), dict};
}

} // namespace hansift
