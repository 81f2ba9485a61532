#include "core/models/checkpoint/checkpoint.h"

#include "core/io/json_file.h"
#include "core/models/checkpoint/pytorch_file.h"
#include "core/models/checkpoint/safetensors.h"
#include "core/text/unicode.h"

#include <fmt/ranges.h>

#include <set>

namespace faultline {
namespace {

Path find_weights(const Path& folder) {
    for (const std::string_view name : weight_file_names())
        if (std::filesystem::exists(folder / name))
            return folder / name;
    throw InputError("{} has no weights: it needs model.safetensors or pytorch_model.bin.", folder.string());
}

std::string modern_name(std::string name) {
    if (name.ends_with("LayerNorm.gamma"))
        return name.replace(name.rfind('.'), std::string::npos, ".weight");
    if (name.ends_with("LayerNorm.beta"))
        return name.replace(name.rfind('.'), std::string::npos, ".bias");
    return name;
}

} // namespace

std::span<const std::string_view> weight_file_names() {
    static constexpr std::array<std::string_view, 4> names{"model.safetensors", "model.safetensors.index.json",
                                                           "pytorch_model.bin", "pytorch_model.bin.index.json"};
    return names;
}

std::vector<std::string> shard_names(const Path& index_path) {
    const Json index = read_json_object(index_path);
    std::set<std::string> names;
    interpret_json(index_path, [&] {
        for (const Json& name : index.at("weight_map"))
            names.insert(name.get<std::string>());
    });
    for (const std::string& name : names)
        if (name.empty() || name.starts_with('.') || name.find_first_of(std::string("/\\\0", 3)) != std::string::npos)
            throw InputError("{} names the shard \"{}\", which is not a file of its folder.", index_path.string(),
                             excerpt(name));
    return {names.begin(), names.end()};
}

Checkpoint::Checkpoint(const Path& folder) : path_(find_weights(folder)) {
    const std::vector<std::string> files =
        path_.extension() == ".json" ? shard_names(path_) : std::vector{path_.filename().string()};
    for (const std::string& name : files) {
        const Path file = folder / name;
        for (auto& [key, tensor] : name.ends_with(".bin") ? open_pytorch_file(file) : open_safetensors(file).tensors)
            tensors_[modern_name(key)] = std::move(tensor);
    }
}

const Shape* Checkpoint::shape_of(const std::string& name) const {
    const auto found = tensors_.find(name);
    return found == tensors_.end() ? nullptr : &found->second.shape;
}

void Checkpoint::require(const TensorSpec& spec) const {
    const auto found = tensors_.find(spec.name);
    if (found == tensors_.end())
        throw InputError("{} lacks the tensor {}.", path_.string(), spec.name);
    const StoredTensor& tensor = found->second;
    if (tensor.shape != spec.shape)
        throw InputError("{}: the tensor {} has the shape [{}], but config.json calls for [{}].",
                         tensor.file->path().string(), spec.name, fmt::join(tensor.shape, ", "),
                         fmt::join(spec.shape, ", "));
    if (tensor.type == ElementType::other)
        throw InputError("{}: the tensor {} is not F32, F16, BF16 or F64. Quantized models are not supported.",
                         tensor.file->path().string(), spec.name);
    // Strides of 0 would let a tiny file ask for any amount of memory.
    if (tensor.extent() < element_count(tensor.shape))
        throw InputError("{}: the elements of the tensor {} overlap.", tensor.file->path().string(), spec.name);
}

void Checkpoint::read(const TensorSpec& spec, std::span<float> target) const {
    require(spec);
    tensors_.at(spec.name).read(target.first(element_count(spec.shape)));
}

std::vector<float> Checkpoint::read(const TensorSpec& spec) const {
    require(spec);
    std::vector<float> values(element_count(spec.shape));
    read(spec, values);
    return values;
}

} // namespace faultline
