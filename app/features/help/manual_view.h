#pragma once

#include <vector>

#include <QTextBrowser>

namespace carom {

/// Shows one page of the manual, and follows its links. It reads nothing but the program's resources.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// Takes a link as the pages write it: "drawing.md", "drawing.md#nodes" or "#nodes".
    void follow(const QUrl& link);
    /// The page, with the anchor that was asked for.
    QUrl place() const { return visits_.empty() ? QUrl() : visits_[visit_].place; }
    /// Marks these words, on later pages too.
    void mark(const QStringList& words);

    // QTextBrowser's own history would scroll before a page has its style and its pictures their size.
    void backward() override;
    void forward() override;

Q_SIGNALS:
    void placeChanged();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Visit {
        QUrl place;
        /// The first letter in view, which unlike a scroll position outlasts a resize.
        int top = 0;
    };

    void leaveVisit();
    void showVisit(std::size_t visit);
    void fitPictures(QTextDocument& page);
    int topPosition() const;
    void scrollToPosition(int position);

    std::vector<Visit> visits_;
    std::size_t visit_ = 0;
    QStringList marked_;
};

}  // namespace carom
