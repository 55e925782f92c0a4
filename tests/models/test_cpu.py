import torch
import transformers

from fumehood.models.cpu import tune_for_cpu
from support.tiny_models import save_model


def test_tuning_leaves_the_logits_as_they_were(tmp_path):
    save_model(tmp_path)
    network = transformers.AutoModelForCausalLM.from_pretrained(tmp_path)
    ids = torch.arange(12).reshape(3, 4)
    with torch.inference_mode():
        before = network(ids).logits
        tune_for_cpu(network)
        torch.testing.assert_close(network(ids).logits, before, atol=1e-4, rtol=1e-4)
