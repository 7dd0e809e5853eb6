#pragma once

#include <QMenu>

namespace carom {

/// A menu in which typing goes to an entry. The search that some styles give a QMenu takes the letters in any order.
class TypeAheadMenu : public QMenu {
public:
    using QMenu::QMenu;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Goes to the first entry that starts with the text, or else has a word that does.
    bool seek(const QString& text);

    QString typed_;
};

}  // namespace carom
