#pragma once

#include <QAbstractButton>

namespace carom {

/// The title of some rows that can be folded away. It is checked while they are shown, and remembers that.
class FoldHeader : public QAbstractButton {
public:
    /// `name` is its object name, and its key in the settings.
    FoldHeader(const QString& name, const QString& title);

    /// Stands beside the title while the rows are hidden, to say what is set in them.
    void setSummary(const QString& summary);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace carom
