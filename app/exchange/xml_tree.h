#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include <QXmlStreamAttributes>

namespace carom {

struct XmlElement {
    /// Without its prefix.
    QString name{};
    QString prefix{};
    QXmlStreamAttributes attributes{};
    /// All the text directly within it.
    QString text{};
    std::vector<XmlElement> children{};
    qint64 line = 0;

    /// By its name as written, with any prefix. Empty where there is none.
    QStringView attribute(const char* key) const { return attributes.value(QLatin1String(key)); }
    bool has(const char* key) const { return attributes.hasAttribute(QLatin1String(key)); }
    /// The first child of this name, or null.
    const XmlElement* child(const char* childName) const;
};

/// The root element, read within `import_limits`. No external entity or DTD is fetched, and a prefix need not be
/// declared. Throws FileError, which names `fileName` and, for bad syntax, the line and the column.
/// An instruction before the root, such as `?xml-stylesheet`, becomes a child of that name.
XmlElement parseXml(std::string bytes, const std::string& fileName, const std::stop_token& stop = {});

/// JSON with escapes for the two characters that it may hold and XML may not.
std::string jsonFitForXml(const std::string& json);

}  // namespace carom
