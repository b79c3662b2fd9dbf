#include "ui/tables/tables_pane.h"

#include "app/base/strings.h"
#include "app/viewer/sheets.h"
#include "ui/exporter.h"
#include "ui/list_editor.h"
#include "ui/theme/widgets.h"
#include "ui/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace hansift {
namespace {

using enum TablesPane::Tab;

constexpr std::size_t mostCopied = 100'000;

} // namespace

TablesPane::TablesPane(Session& session, NoticeBar& notices, Exporter& exporter, ListEditor& listEditor)
    : m_session(session), m_notices(notices), m_exporter(exporter), m_listEditor(listEditor),
      m_tabs(tabBar(tr("Tables"))), m_filter(searchField(tr("Filter the rows"))), m_view(new ResultView),
      m_remark(new ElidedLabel({}, "muted", Qt::ElideRight)), m_allEntries(button(tr("Show all entries"), "link")),
      m_footer(frame("", row({m_remark, m_allEntries, Stretch{}}, 8, {10, 3, 10, 3}))) {
    for (const QString& title : titles())
        m_tabs->addTab(title);
    QToolButton* save = iconButton(Icon::Export, tr("Export this table"));
    setKind(this, "sheet");
    setLayout(
        column({frame("topBar", row({m_tabs, Stretch{}, m_filter, save}, 8, {2, 0, 8, 0})), m_view, m_footer}, 0));
    setFocusProxy(m_view);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(&session, &Session::resultsChanged, this, &TablesPane::showResults);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_view->showOnly({});
        m_filter->clear();
        load();
    });
    connect(m_filter, &QLineEdit::textChanged, m_view, &ResultView::setFilter);
    connect(save, &QToolButton::clicked, this, &TablesPane::exportTable);
    connect(m_allEntries, &QPushButton::clicked, this, [this] { showInContext(std::nullopt); });
    connect(m_view, &ResultView::chosen, this, &TablesPane::chosen);
    connect(m_view, &ResultView::arranged, this, &TablesPane::showRemark);
    connect(m_view, &QWidget::customContextMenuRequested, this, &TablesPane::showMenu);
    showResults();
}

TablesPane::Tab TablesPane::tab() const {
    return static_cast<Tab>(m_tabs->currentIndex());
}

QStringList TablesPane::titles() const {
    const bool hasKnown = m_session.blockIndex() && m_session.blockIndex()->job().lexicon->hasKnownLists();
    return {tr("Entries"),       hasKnown ? tr("Unknown words") : tr("In no list"),
            tr("Not found"),     tr("Categories"),
            tr("In context"),    tr("Files"),
            tr("Counts by file")};
}

void TablesPane::open(Tab tab) {
    m_tabs->setCurrentIndex(static_cast<int>(tab));
}

void TablesPane::showInContext(std::optional<EntryId> entry) {
    m_contextEntry = entry;
    if (tab() == InContext)
        load();
    else
        open(InContext);
}

void TablesPane::showResults() {
    if (const auto& blockIndex = m_session.blockIndex()) {
        const Job& job = blockIndex->job();
        const bool isRenamed = m_tabs->tabText(static_cast<int>(UnknownWords)) != titleOf(UnknownWords);
        m_tabs->setTabText(static_cast<int>(UnknownWords), titleOf(UnknownWords));
        m_tabs->setTabVisible(static_cast<int>(UnknownWords), readsEveryWord(job));
        m_tabs->setTabVisible(static_cast<int>(Tab::Categories), job.lexicon->hasCategories());
        m_tabs->setTabVisible(static_cast<int>(ByFile), job.texts.size() > 1);
        if (isRenamed && job.lexicon->hasKnownLists() && tab() == Entries) // That is what known lists are for.
            open(UnknownWords);
    }
    if (!m_session.results())
        m_contextEntry.reset();
    load();
}

void TablesPane::load() {
    const auto results = m_session.results();
    m_view->setAccessibleName(titleOf(tab()));
    if (!results) {
        m_view->expire(m_session.blockIndex() ? tr("The tables come when matching is done.") : QString());
    } else if (tab() == InContext) {
        m_view->load([results, &engine = m_session.engine(), entry = m_contextEntry](const std::stop_token& stop) {
            return Sheets::inContext(results, engine, entry, stop);
        });
    } else if (tab() == ByFile) {
        m_view->load([results, &engine = m_session.engine()](const std::stop_token& stop) {
            return Sheets::byFile(results, engine, stop);
        });
    } else {
        const std::map<Tab, ResultTable (*)(const Sheets::SharedResults&)> makers{{Entries, Sheets::entries},
                                                                                  {UnknownWords, Sheets::unknownWords},
                                                                                  {NotFound, Sheets::notFound},
                                                                                  {Tab::Categories, Sheets::categories},
                                                                                  {Tab::Files, Sheets::files}};
        m_view->load([results, make = makers.at(tab())](const std::stop_token&) { return make(results); });
    }
}

void TablesPane::showRemark() {
    const ResultModel& model = m_view->resultModel();
    const bool isOfOneEntry = tab() == InContext && m_contextEntry;
    QStringList remarks;
    if (const auto& table = model.table()) {
        if (model.rows().size() != table->rowCount)
            remarks << tr("%1 of %2 rows.").arg(Wording::number(model.rows().size()), Wording::number(table->rowCount));
        else if (isOfOneEntry && m_session.results())
            remarks << tr("%1 of %2.")
                           .arg(Wording::matches(m_session.results()->countOf(*m_contextEntry)),
                                strings::toQString(m_session.blockIndex()->job().lexicon->spelling(*m_contextEntry)));
        if (!table->lack.isEmpty())
            remarks << table->lack;
    }
    m_remark->setText(remarks.join(u' '));
    m_allEntries->setVisible(isOfOneEntry);
    m_footer->setVisible(!remarks.empty());
}

void TablesPane::startFiltering() {
    m_filter->setFocus();
    m_filter->selectAll();
}

void TablesPane::copy() {
    if (const std::vector<u32> rows = m_view->selectedRows(); rows.size() > mostCopied)
        m_notices.flash(
            tr("At most %1 rows can be copied at once. Export the table instead.").arg(Wording::number(mostCopied)));
    else if (!rows.empty())
        QApplication::clipboard()->setText(toClipboardText(*m_view->resultModel().table(), rows));
}

void TablesPane::exportTable() {
    if (const ResultModel& model = m_view->resultModel(); m_view->isCurrent())
        m_exporter.exportSheet(titleOf(tab()), model.table(), model.rows());
    else
        m_notices.flash(tr("The table is not ready yet."));
}

void TablesPane::addFileActions(QMenu& menu, const QString& path) {
    menu.addAction(tr("How it is read…"), this, [=, this] { emit layoutWanted(path); });
    menu.addAction(tr("Keep only this text"), this,
                   [=, this] { m_session.edit([&](Project& project) { project.options.texts = QStringList{path}; }); });
    if (m_session.project().options.texts.contains(path))
        menu.addAction(tr("Remove this text"), this,
                       [=, this] { m_session.edit([&](Project& project) { project.remove(path); }); });
}

void TablesPane::showMenu(QPoint point) {
    const ResultModel& model = m_view->resultModel();
    if (!m_view->currentIndex().isValid() || !m_view->isCurrent())
        return;
    const ResultTable& table = *model.table();
    const u32 row = model.rows()[m_view->currentIndex().row()];
    const auto text = QString::fromStdString(std::get<std::string>(table.fields.front().value(row)));
    const ResultTable::Target target = table.target(row);
    const auto* sought = std::get_if<Sought>(&target);

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_session, &Session::resultsChanged, menu, &QMenu::close);
    menu->addAction(tr("Copy"), this, &TablesPane::copy);
    if (const auto* entry = sought ? std::get_if<EntryId>(sought) : nullptr; entry && tab() != Tab::Categories)
        menu->addAction(tr("All its matches in context"), this, [this, id = *entry] { showInContext(id); });
    if (table.fields.front().kind == ResultTable::Kind::Path)
        addFileActions(*menu, text);
    menu->addAction(tr("Export this table…"), this, &TablesPane::exportTable);
    menu->addSeparator();
    if (tab() == Entries || tab() == UnknownWords)
        m_listEditor.addListActions(*menu, text);
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

} // namespace hansift
