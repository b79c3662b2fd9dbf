#pragma once

#include "app/viewer/session.h"
#include "ui/charts/chart.h"

namespace hansift {

/// Charts of what was found: the commonest entries, and the coverage curve.
class WordsPage : public QWidget {
    Q_OBJECT

public:
    WordsPage(Session& session, Exporter& exporter);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void refresh();
    void showCommonest(const Findings& results);
    void showCoverage(const Findings& results);

    Session& m_session;
    Chart* m_commonest;
    Chart* m_coverage;
};

} // namespace hansift
