#pragma once

#include "core/io/json_file.h"

#include <cmath>
#include <memory>

namespace faultline::ui {

/// Moves values to or from JSON by one list of fields for each type, `fields(JsonFields&, T&)`, so that writing and
/// reading cannot drift apart. A key that a file lacks keeps its default, which lets later releases add some.
class JsonFields {
public:
    template <typename T>
    static Json write(const T& value) {
        Json json;
        JsonFields(&json, nullptr).convert(const_cast<T&>(value)); // Writing changes nothing.
        return json;
    }

    /// Throws what `interpret_json` explains.
    template <typename T>
    static void read(const Json& json, T& value) {
        JsonFields(nullptr, &json).convert(value);
    }

    [[nodiscard]] bool isReading() const { return source_ != nullptr; }

    template <typename T>
    void operator()(const char* key, T& value) {
        if (!isReading())
            (*target_)[key] = write(value);
        else if (source_->get_ref<const Json::object_t&>().contains(key))
            readNamed(key, value);
    }

    /// `names` is indexed by the enumeration.
    template <typename Enum>
    void operator()(const char* key, Enum& value, std::span<const std::string_view> names) {
        if (!isReading())
            (*target_)[key] = name_of(value, names);
        else if (source_->contains(key))
            value = named_value<Enum>(*source_, key, names);
    }

    template <typename Number>
    void operator()(const char* key, Number& value, std::type_identity_t<Number> least,
                    std::type_identity_t<Number> most) {
        (*this)(key, value);
        require(value >= least && value <= most, key);
    }

    void require(bool holds, const char* key) const {
        if (isReading() && !holds)
            throw BadJsonValue("\"{}\" is out of range", key);
    }

private:
    JsonFields(Json* target, const Json* source) : target_(target), source_(source) {}

    /// The library's own errors do not say where they arose.
    template <typename T>
    void readNamed(const char* key, T& value) {
        try {
            read(source_->at(key), value);
        } catch (const Json::exception& error) {
            throw BadJsonValue("\"{}\": {}", key, json_problem(error));
        }
    }

    template <typename T>
    void convert(T& value) {
        if constexpr (requires { fields(*this, value); })
            fields(*this, value);
        else if (isReading())
            value = source_->get<T>();
        else
            *target_ = value;
    }

    void convert(double& value) {
        if (isReading())
            value = source_->is_null() ? std::nan("") : source_->get<double>();
        else
            *target_ = value;
    }

    void convert(std::size_t& value) {
        if (!isReading())
            *target_ = value;
        else if (source_->is_number_unsigned())
            value = source_->get<std::size_t>();
        else if (const auto number = source_->get<double>(); number >= 0 && number < 1e18)
            value = static_cast<std::size_t>(number);
        else
            throw BadJsonValue("{} is not a count or an index", number);
    }

    void convert(Path& path) {
        std::string name = path.string();
        convert(name);
        if (isReading())
            path = name;
    }

    template <typename T>
    void convert(std::optional<T>& value) {
        if (isReading())
            value = source_->is_null() ? std::nullopt : std::optional<T>(T{});
        if (value)
            convert(*value);
    }

    template <typename T>
    void convert(std::shared_ptr<const T>& value) {
        if (isReading() && !source_->is_null()) {
            auto fresh = std::make_shared<T>();
            convert(*fresh);
            value = std::move(fresh);
        } else if (!isReading() && value) {
            *target_ = write(*value);
        }
    }

    template <typename Items>
    void convertEach(Items& items) {
        if (!isReading())
            *target_ = Json::array();
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (isReading())
                read(source_->at(index), items[index]);
            else
                target_->push_back(write(items[index]));
        }
    }

    template <typename T>
    requires(!std::same_as<T, bool>) void convert(std::vector<T>& items) {
        if (isReading())
            items.assign(source_->get_ref<const Json::array_t&>().size(), T{});
        convertEach(items);
    }

    template <typename T, std::size_t count>
    void convert(std::array<T, count>& items) {
        convertEach(items);
    }

    Json* target_;
    const Json* source_;
};

struct Session;
void fields(JsonFields& field, Session& session);

} // namespace faultline::ui
