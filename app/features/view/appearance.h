#pragma once

#include <QString>

/// The colours and the language of the whole program. The user's choices are kept in the settings.
namespace carom::appearance {

/// "light", "dark", or empty to follow the system.
QString theme();
void setTheme(const QString& name);

/// "en", "ko", or empty to follow the locale. Only windows made afterwards are in the new language.
QString language();
void setLanguage(const QString& code);

/// Puts the stored choices into effect, at the start.
void applyTheme();
void applyLanguage();

}  // namespace carom::appearance
