#pragma once

#include <QString>
#include <QWidget>
#include <string>

namespace terrain {

/// The manual, open at this page, beside a list of all its pages.
void show_manual(const QString& page, QWidget& window);

/// The page of a rule set.
QString rules_page(const std::string& id);

}  // namespace terrain
