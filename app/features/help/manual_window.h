#pragma once

#include <QKeySequence>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;
class QTreeWidget;

namespace carom {

class ManualView;

/// The manual beside its contents, which a search narrows to the passages that hold all its words.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget& editor);

private:
    QToolButton* makeHistoryButton(const QString& name, const QString& text, QKeySequence::StandardKey keys);
    void listContents();
    void showPlaceInContents();
    void search();
    void showNextMatch();

    QLineEdit* field_;
    QTreeWidget* contents_;
    QLabel* nothing_;
    ManualView* view_;
};

}  // namespace carom
