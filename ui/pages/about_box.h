#pragma once

#include <QDialog>

namespace hansift {

/// The version, the licence, and whose work is in the program.
class AboutBox : public QDialog {
    Q_OBJECT

public:
    explicit AboutBox(QWidget* parent);
};

} // namespace hansift
