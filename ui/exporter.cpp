#include "ui/exporter.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QStandardPaths>

namespace hansift {

std::vector<Exporter::FileType> Exporter::tableTypes() {
    return {{tr("Excel workbook"), "xlsx", Format::Xlsx},     {tr("Comma-separated values"), "csv", Format::Csv},
            {tr("Tab-separated values"), "tsv", Format::Tsv}, {tr("Anki cards"), "txt", Format::Anki},
            {tr("JSON Lines"), "jsonl", Format::Jsonl},       {tr("Web page"), "html", Format::Html}};
}

void Exporter::exportRun(Export what) {
    if (!m_session.document())
        return;
    std::vector<FileType> types = tableTypes();
    if (what == Export::HtmlReport || what == Export::Ruby || what == Export::RubyOnUnknown)
        types = {types.back()};
    else if (what == Export::SplitText)
        types = {{tr("Text"), "txt"}};
    const std::array names{tr("matches"), tr("counts by file"), tr("files by entry"), tr("files by category"),
                           tr("report"),  tr("pinyin"),         tr("pinyin"),         tr("words")};
    ask(names[indexOf(what)], types, [this, what, document = m_session.document()](const FileType& type) {
        const ExportRequest request{what, type.format, m_session.pinyinOptions()};
        return [=, &engine = m_session.engine()](Destination& destination, const std::stop_token& stop) {
            const JobReport report = writeExport(request, engine, document->job(), destination, {stop});
            return report.isComplete();
        };
    });
}

void Exporter::exportSheet(const QString& name, std::shared_ptr<const Sheet> sheet, std::vector<u32> rows) {
    ask(name, tableTypes(), [sheet = std::move(sheet), rows = std::move(rows)](const FileType& type) {
        return [=](Destination& destination, const std::stop_token&) {
            writeSheet(*sheet, rows, type.format, destination);
            return true;
        };
    });
}

void Exporter::exportPicture(const QString& name, const std::function<QByteArray(const QString&)>& render) {
    ask(name, {{tr("PNG picture"), "png"}, {tr("PDF document"), "pdf"}}, [render](const FileType& type) {
        return [bytes = render(type.suffix)](Destination& destination, const std::stop_token&) {
            if (bytes.isEmpty())
                throw Failure(tr("The chart could not be drawn."));
            destination.write(bytes.toStdString());
            return true;
        };
    });
}

void Exporter::ask(const QString& name, const std::vector<FileType>& types,
                   const std::function<Write(const FileType&)>& plan) {
    if (m_folder.isEmpty())
        m_folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    QStringList filters;
    for (const FileType& type : types)
        filters << QString("%1 (*.%2)").arg(type.title, type.suffix);
    auto* dialog = new QFileDialog(m_notices.window(), tr("Export"), m_folder, filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(types.front().suffix);
    dialog->selectFile(name);
    const auto typeOf = [types, filters](const QString& filter) {
        return types[std::max<qsizetype>(0, filters.indexOf(filter))];
    };
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [=](const QString& filter) { dialog->setDefaultSuffix(typeOf(filter).suffix); });
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        const QFileInfo file(path);
        m_folder = file.path();
        // A suffix that was typed counts for more than the filter.
        const auto typed = std::ranges::find(types, file.suffix().toLower(), &FileType::suffix);
        write(path, plan(typed != types.end() ? *typed : typeOf(dialog->selectedNameFilter())));
    });
    dialog->open();
}

void Exporter::write(const QString& path, const Write& content) {
    const auto say = [this](const std::vector<Notice>& notices) { m_notices.post("export", notices); };
    const QString shown = QDir::toNativeSeparators(path);
    Background& writer = m_writers[path];
    const Notice::Action cancel{tr("Cancel"), [&writer, say] {
                                    writer.abandon();
                                    say({});
                                }};
    const Notice::Action open{tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }};
    say({{Notice::Level::Hint, tr("Writing %1…").arg(shown), {}, {cancel}}});
    writer.start(
        [=, document = m_session.document()](const Background::Task& task) {
            Destination destination(path, document ? document->job().inputs() : QStringList());
            const bool isWhole = content(destination, task.stop());
            if (task.stop().stop_requested())
                return;
            destination.commit();
            task.post([=] {
                say({{isWhole ? Notice::Level::Hint : Notice::Level::Caution,
                      tr("Saved %1").arg(shown),
                      isWhole ? QString() : tr("It lacks the files that could not be read."),
                      {open}}});
            });
        },
        [this, path, say](const Failure& failure) {
            say({});
            m_notices.post(path, {Notice::of(failure)});
        });
}

} // namespace hansift
