#include "app/cli/invocation.h"

#include "app/job/hints.h"

#include <algorithm>

namespace hansift {

using namespace Qt::StringLiterals;

QList<QCommandLineOption> jobOptions(QList<QCommandLineOption> own) {
    return own << requestOptions()
               << QCommandLineOption("stats", "Print the backend that ran, and the time of each stage.");
}

const Job& Invocation::loadJob(Output output, std::optional<Mode> defaultMode) {
    Request request = requestFrom(m_parser);
    if (request.texts.empty())
        request.texts << "-";
    if (!request.mode)
        request.mode = defaultMode;
    format(); // A bad one should be refused before the work.
    m_job = planJob(request);
    if (m_job.texts.empty())
        throw Failure(u"There are no files in %1."_s.arg(request.texts.join(", ")));
    m_engine.prepare(m_job, output);

    const ScopedTimer timer(m_listTime);
    m_job.lexicon = loadLexicon(request);
    for (const List& list : m_job.lexicon->lists())
        for (const QString& note : list.file.notes)
            m_console.tell(list.source.path + ": " + note);
    return m_job;
}

std::optional<Format> Invocation::chosenFormat() const {
    if (!m_parser.isSet("format"))
        return formatOfFile(m_parser.value("output"));
    QStringList names;
    for (u32 format = 0; format <= indexOf(Format::Anki); ++format)
        names << formatName(static_cast<Format>(format));
    return static_cast<Format>(choiceOf("format", m_parser.value("format"), names));
}

Format Invocation::format() const {
    const bool isForTerminal = !m_parser.isSet("output") && Console::isOutputTerminal();
    const Format format = chosenFormat().value_or(isForTerminal ? Format::Table : Format::Tsv);
    if (format == Format::Xlsx && isForTerminal)
        throw Failure("A workbook can't be shown on a terminal.", "Name a file with -o.");
    return format;
}

Destination& Invocation::destination() {
    if (m_destination)
        return *m_destination;
    if (!m_parser.isSet("output") || m_parser.value("output") == "-")
        return m_destination.emplace();
    return m_destination.emplace(m_parser.value("output"), m_job.inputs() + m_parser.positionalArguments());
}

JobControl Invocation::withProgressBar() {
    return {.onProgress = [this](const Progress& progress) { m_console.show(progress); }};
}

JobReport Invocation::run(Pass& pass) {
    // A progress bar would be torn by results that appear beside it.
    const bool sharesTerminal = Console::isOutputTerminal() && !m_parser.isSet("output");
    return m_engine.run(m_job, pass, sharesTerminal ? JobControl{} : withProgressBar());
}

Counted Invocation::count() {
    return m_engine.count(m_job, withProgressBar());
}

ExitStatus Invocation::finish(const JobReport& report) {
    for (const Problem& problem : report.problems)
        m_console.tell((problem.kind == Problem::Kind::Skipped ? "Skipped: " : "") + problem.message, problem.advice);
    // An earlier file of results is worth more than one of nothing.
    if (report.isComplete() || report.bytes != 0)
        destination().commit();
    tellHints();
    if (m_parser.isSet("stats"))
        printStatistics(report);
    return report.isComplete() ? ExitStatus::Done : ExitStatus::Error;
}

void Invocation::tellHints() {
    const Hints hints = suggestOptions(m_job);
    if (hints.joinLines)
        m_console.tell("The text seems to be hard-wrapped: --join-lines would find words that line ends cut.");
    if (hints.foldScript && !m_parser.isSet("fold") && !m_parser.isSet("exact"))
        m_console.tell(
            "The text and the lists seem to be in different scripts: --fold width,case,radicals,script would "
            "find much more.");
}

void Invocation::printStatistics(const JobReport& report) {
    const auto line = [this](const QString& name, const QString& value) {
        m_console.print((name + ':').leftJustified(12) + value + '\n');
    };
    line("backend", backendName(report.backend) + (report.backend == Backend::Cpu ? "" : " (" + report.device + ')'));
    line("threads", QString::number(report.threads));
    line("entries", QString::number(m_job.lexicon->entryCount()));
    line("bytes", QString::number(report.bytes));
    line("matches", QString::number(report.matches));
    const StageTimes& times = report.times;
    for (const auto& [name, time] : std::initializer_list<std::pair<const char*, Duration>>{{"dictionary", m_listTime},
                                                                                            {"start", times.start},
                                                                                            {"read", times.read},
                                                                                            {"decode", times.decode},
                                                                                            {"copy in", times.copyIn},
                                                                                            {"match", times.match},
                                                                                            {"copy out", times.copyOut},
                                                                                            {"report", times.report},
                                                                                            {"wall", times.wall}})
        line(name, QString::number(toMilliseconds(time), 'f', 2) + " ms");
    line("speed", QString::number(report.bytesPerSecond() / 1e6, 'f', 1) + " MB/s after the start");
}

} // namespace hansift
