# A root module for the two modules that `npm start` writes.

variable "kubeconfig" {
  type    = string
  default = "~/.kube/config"
}

variable "release" {
  type    = string
  default = "local"
}

provider "kubernetes" {
  config_path = var.kubeconfig
}

module "acme" {
  source = "./dist/terraform/acme"
}

module "shop" {
  source     = "./dist/terraform/shop"
  release    = var.release
  depends_on = [module.acme]
}
