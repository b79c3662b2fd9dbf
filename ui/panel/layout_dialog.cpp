#include "ui/panel/layout_dialog.h"

#include "app/base/strings.h"
#include "ui/theme/widgets.h"
#include "ui/wording.h"

#include <QHeaderView>
#include <QListWidget>
#include <QTableWidget>

namespace hansift {
namespace {

struct TextPreview {
    TextInfo info;
    std::vector<QStringList> lines;
};

TextPreview previewOf(const QString& path, const Project& project) {
    const std::vector<TextFile> texts = listTexts({path});
    if (texts.empty() || !texts.front().size) // A pipe can be read only once.
        return {};
    const auto reader = openText(texts.front().path, project.layoutOf(path));
    std::string head(4000, '\0');
    head.resize(reader->read(head));
    TextPreview preview{reader->info()};
    for (strings::Lines lines(head); const auto line = lines.next();)
        if (!line->empty() && preview.lines.size() < 12)
            preview.lines.push_back({strings::toQString(*line).left(200)});
    return preview;
}

QString choiceIn(const QComboBox* box) {
    return box->currentIndex() == 0 ? QString() : box->currentText();
}

} // namespace

LayoutDialog::LayoutDialog(Session& session, const QString& path, QWidget* parent)
    : QDialog(parent), m_session(session), m_path(path),
      m_format(comboBox(tr("Format"), QStringList{QString()} + (list() ? dictionaryFormats() : textFormats()))),
      m_encoding(comboBox(tr("Encoding"), QStringList{QString()} + encodings())), m_preview(new QTableWidget),
      m_categories(new QListWidget),
      m_categoryColumn(frame("", column({label(tr("Take only these"), "section"), m_categories,
                                         paragraph(tr("With none ticked, all are taken."), "small")}))),
      m_notes(paragraph({})) {
    setWindowTitle(tr("How %1 is read").arg(Wording::fileName(path)));
    setAttribute(Qt::WA_DeleteOnClose);
    for (QComboBox* box : {m_format, m_encoding}) {
        box->setMinimumWidth(190);
        connect(box, &QComboBox::activated, this, &LayoutDialog::applyChoices);
    }
    setKind(m_preview, "boxed");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_preview->setSelectionMode(QAbstractItemView::NoSelection);
    m_preview->setShowGrid(false);
    m_preview->setWordWrap(false);
    m_preview->setAlternatingRowColors(true);
    m_preview->verticalHeader()->hide();
    m_preview->horizontalHeader()->hide();
    m_preview->horizontalHeader()->setDefaultSectionSize(124);
    m_preview->horizontalHeader()->setStretchLastSection(true);
    setKind(m_categories, "boxed");
    m_categories->setAccessibleName(tr("Categories or levels"));
    m_categoryColumn->setFixedWidth(170);
    m_categoryColumn->hide();
    QPushButton* close = button(tr("Close"), "primary");
    setLayout(column({row({label(tr("Format")), m_format, label(tr("Encoding")), m_encoding, Stretch{}}, 10),
                      row({column({label(tr("Preview"), "section"), m_preview}), m_categoryColumn}, 14), m_notes,
                      row({label(tr("Changes take effect at once."), "muted"), Stretch{}, close})},
                     12, {18, 16, 18, 14}));
    resize(800, 480);

    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_categories, &QListWidget::itemChanged, this, [this] {
        QStringList taken;
        for (int index = 0; index < m_categories->count(); ++index)
            if (const QListWidgetItem* item = m_categories->item(index); item->checkState() == Qt::Checked)
                taken << item->text();
        editList([&](ListSource& source) { source.only = taken; });
    });
    connect(&session, &Session::listsChanged, this, &LayoutDialog::showList);
    if (list())
        showList();
    else
        showText();
}

const ListChoice* LayoutDialog::list() const {
    const auto& lists = m_session.project().lists;
    const auto found = std::ranges::find(lists, m_path, [](const ListChoice& each) { return each.source.path; });
    return found == lists.end() ? nullptr : &*found;
}

void LayoutDialog::editList(const std::function<void(ListSource&)>& change) {
    if (const ListChoice* choice = list())
        m_session.edit(
            [&](Project& project) { change(project.lists[choice - m_session.project().lists.data()].source); });
}

void LayoutDialog::applyChoices() {
    if (list()) {
        editList([this](ListSource& source) {
            if (source.layout.format != choiceIn(m_format))
                source.layout.columns.clear();
            source.layout.format = choiceIn(m_format);
            source.layout.encoding = choiceIn(m_encoding);
        });
    } else {
        m_session.edit(
            [this](Project& project) { project.textLayouts[m_path] = {choiceIn(m_format), choiceIn(m_encoding)}; });
        showText();
    }
}

void LayoutDialog::showChoices(const TextLayout& chosen, const TextLayout& used) {
    for (const auto& [box, part] :
         {std::pair(m_format, &TextLayout::format), std::pair(m_encoding, &TextLayout::encoding)}) {
        const bool isDetected = (chosen.*part).isEmpty();
        box->setItemText(0, isDetected && !(used.*part).isEmpty() ? tr("%1 (detected)").arg(used.*part) : tr("Detect"));
        box->setCurrentIndex(isDetected ? 0 : std::max(box->findText(chosen.*part), box->findText(used.*part)));
    }
}

void LayoutDialog::showList() {
    if (!list())
        return;
    const ListSource& source = list()->source;
    const CachedList* cached = m_session.listCache().find(source);
    const DictionaryFile file = cached && cached->list ? cached->list->file : DictionaryFile();
    showChoices({source.layout.format, source.layout.encoding}, {file.layout.format, file.layout.encoding});
    if (cached && cached->failure) { // The last preview stays, as its columns may be the way out.
        m_notes->setText(cached->failure->message());
        return;
    }
    showPreview(file.preview, file.layout.columns);
    showCategories(cached ? cached->categories : QStringList(), source.only);
    m_notes->setText(list()->isOn ? file.notes.join(u'\n') : tr("This list is switched off."));
}

void LayoutDialog::showPreview(const std::vector<QStringList>& rows, const std::vector<ColumnRole>& columns) {
    const int firstRow = columns.empty() ? 0 : 1;
    m_preview->setRowCount(firstRow + static_cast<int>(rows.size()));
    m_preview->setColumnCount(std::max(1, static_cast<int>(columns.size())));
    for (int line = firstRow; const QStringList& cells : rows) {
        for (int field = 0; field < m_preview->columnCount(); ++field)
            m_preview->setItem(line, field, new QTableWidgetItem(cells.value(field)));
        ++line;
    }
    if (columns.empty())
        m_preview->removeCellWidget(0, 0);
    for (int field = 0; std::cmp_less(field, columns.size()); ++field) {
        QComboBox* box =
            comboBox(tr("Column %1").arg(field + 1), {tr("Ignored"), tr("Word"), tr("Frequency"), tr("Pinyin"),
                                                      tr("Meaning"), tr("Category"), tr("Weight"), tr("Replacement")});
        box->setCurrentIndex(static_cast<int>(columns[field]));
        m_preview->setItem(0, field, new QTableWidgetItem);
        m_preview->setCellWidget(0, field, box);
        connect(box, &QComboBox::activated, this, &LayoutDialog::applyColumns);
    }
}

void LayoutDialog::applyColumns() {
    std::vector<ColumnRole> columns(m_preview->columnCount());
    for (int field = 0; ColumnRole & each : columns)
        each = static_cast<ColumnRole>(qobject_cast<QComboBox*>(m_preview->cellWidget(0, field++))->currentIndex());
    editList([&](ListSource& source) { source.layout.columns = columns; });
}

void LayoutDialog::showCategories(const QStringList& all, const QStringList& taken) {
    const QSignalBlocker quiet(m_categories);
    while (m_categories->count() > all.size())
        delete m_categories->takeItem(0);
    for (int index = 0; index < all.size(); ++index) {
        QListWidgetItem* item =
            index < m_categories->count() ? m_categories->item(index) : new QListWidgetItem(m_categories);
        item->setText(all[index]);
        item->setCheckState(taken.contains(all[index], Qt::CaseInsensitive) ? Qt::Checked : Qt::Unchecked);
    }
    m_categoryColumn->setVisible(!all.empty());
}

void LayoutDialog::showText() {
    const TextLayout chosen = m_session.project().layoutOf(m_path);
    showChoices(chosen, {});
    m_previewing.start(
        [this, chosen, path = m_path, project = m_session.project()](const BackgroundRunner::Task& task) {
            task.post([this, chosen, preview = previewOf(path, project)] {
                showChoices(chosen, preview.info.layout);
                showPreview(preview.lines, {});
                m_notes->setText(preview.info.doubt);
            });
        },
        [this](const Failure& failure) {
            showPreview({}, {});
            m_notes->setText(failure.message() + u' ' + failure.advice());
        });
}

} // namespace hansift
