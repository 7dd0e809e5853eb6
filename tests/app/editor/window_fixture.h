#pragma once

#include <functional>
#include <memory>

#include <QMessageBox>
#include <QTemporaryDir>

#include "app/shell/main_window.h"

namespace carom::test {

/// A shown editor window with its own scratch folder and settings, and the means to answer its dialogs.
class WindowFixture {
public:
    /// Acts on a modal dialog as a user would.
    using Answer = std::function<void(QWidget& dialog)>;

    WindowFixture();

    static Answer click(QMessageBox::StandardButton button);
    static Answer typePath(const QString& path);

    MainWindow& window() { return *window_; }
    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;

    /// Sends keys to whatever has the focus, and gives each dialog that follows its answer. False where the dialogs
    /// were more or fewer than the answers.
    bool press(const QKeySequence& keys, const std::vector<Answer>& answers = {});
    /// The text of the message on screen, which it closes. Empty where there is none.
    QString takeMessage();

private:
    void activate();

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
};

}  // namespace carom::test
