#pragma once

#include <optional>

#include <QString>

namespace carom {

/// Why the text must not reach QXmlStreamReader, if so. The reader cannot be stopped within one tag or DTD, where a
/// few entities or many attributes keep it busy for hours. Comments are screened too, so nothing can pose as one.
std::optional<QString> findXmlHazard(const QString& text);

}  // namespace carom
