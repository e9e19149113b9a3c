/**
 * The named templates that ask the cluster what is there. Helm deletes whatever the last revision rendered and this one
 * does not, and refuses to render what exists and is not the release's. The last revision may be another chart's, so only
 * the live object can tell. Each takes the release as `.release`.
 */
export const LOOKUPS = {
  isOnline: `{{- /* Empty where lookup finds nothing at all, as under helm template and Argo CD. */ -}}
{{- if lookup "v1" "Namespace" "" "default" }}true{{ end -}}`,

  owns: `{{- /* Not empty if the live object is the release's. A hook never is. */ -}}
{{- $name := dig "metadata" "annotations" "meta.helm.sh/release-name" "" .live -}}
{{- $namespace := dig "metadata" "annotations" "meta.helm.sh/release-namespace" "" .live -}}
{{- if and (eq $name .release.Name) (eq $namespace .release.Namespace) }}true{{ end -}}`,

  isKept: `{{- if eq (dig "metadata" "annotations" "helm.sh/resource-policy" "" .) "keep" }}true{{ end -}}`,

  jobRole: `{{- /*
  How to render a Job: as an "object" of the release, as a "hook", as a hook that is the "successor" of such an object,
  or not at all. A Job that has succeeded keeps the role in which it ran, unless another version has been created since.
*/ -}}
{{- $job := lookup "batch/v1" "Job" .namespace .name -}}
{{- $isOwned := include "@owns" (dict "live" $job "release" .release) -}}
{{- $wasHook := dig "metadata" "annotations" "helm.sh/hook" "" $job -}}
{{- if and (not .phase) (or $isOwned (not $wasHook)) -}}
  object
{{- else -}}
  {{- $done := dig "status" "completionTime" "" $job -}}
  {{- if and $done .reruns -}}
    {{- $versions := printf "^%s[0-9a-f]{8}$" (regexReplaceAll ".{8}$" .name "" | regexQuoteMeta) -}}
    {{- range (lookup "batch/v1" "Job" .namespace "").items -}}
      {{- if and (regexMatch $versions .metadata.name) (gt .metadata.creationTimestamp $job.metadata.creationTimestamp) -}}
        {{- $done = "" -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
  {{- /* It outlived an uninstall, and the objects that it worked on did not. */ -}}
  {{- if and .release.IsInstall $wasHook (ne .phase "before") }}{{ $done = "" }}{{ end -}}
  {{- if $isOwned }}{{ if $done }}object{{ else }}successor{{ end }}{{ else if not $done }}hook{{ end -}}
{{- end -}}`,

  lacks: `{{- /* The fields of one schema that the server would drop under the live one. */ -}}
{{- $fields := dig "properties" dict .live -}}
{{- range $name, $field := dig "properties" dict .wanted -}}
  {{- $path := print $.path "." $name -}}
  {{- if hasKey $fields $name -}}
    {{- include "@lacks" (dict "wanted" $field "live" (get $fields $name) "path" $path) -}}
  {{- else if not (or (get $.live "x-kubernetes-preserve-unknown-fields") (get $.live "additionalProperties")) -}}
    {{- print $path "\\n" -}}
  {{- end -}}
{{- end -}}
{{- range $key := list "items" "additionalProperties" -}}
  {{- if and (kindIs "map" (get $.wanted $key)) (kindIs "map" (get $.live $key)) -}}
    {{- include "@lacks" (dict "wanted" (get $.wanted $key) "live" (get $.live $key) "path" (print $.path "[*]")) -}}
  {{- end -}}
{{- end -}}`,

  definition: `{{- /* A file of crds/, where Helm would delete the definition without it, or would not create it. */ -}}
{{- $live := lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" .name -}}
{{- if not $live -}}
  {{- if .release.IsUpgrade }}{{ if include "@isOnline" . }}{{ .text }}{{ end }}{{ end -}}
{{- else if include "@owns" (dict "live" $live "release" .release) -}}
  {{- .text -}}
{{- else -}}
  {{- $served := dict -}}
  {{- range $live.spec.versions }}{{ if .served }}{{ $_ := set $served .name .schema.openAPIV3Schema }}{{ end }}{{ end -}}
  {{- $lacking := "" -}}
  {{- range (fromYaml .text).spec.versions -}}
    {{- if hasKey $served .name -}}
      {{- $schemas := dict "wanted" .schema.openAPIV3Schema "live" (get $served .name) "path" .name -}}
      {{- $lacking = print $lacking (include "@lacks" $schemas) -}}
    {{- else if .served -}}
      {{- $lacking = print $lacking .name "\\n" -}}
    {{- end -}}
  {{- end -}}
  {{- with splitList "\\n" $lacking | compact -}}
    {{- $some := slice . 0 (min 5 (len .)) | join ", " -}}
    {{- fail (printf "The cluster's CustomResourceDefinition %s lacks %s, and Helm does not upgrade it. In the chart's folder, run: kubectl apply --server-side --force-conflicts -f %s" $.name $some $.file) -}}
  {{- end -}}
{{- end -}}`,

  wasStripped: `{{- /*
  Not empty if Helm 4 applied this Namespace, and later applied it again without the marks of a release. That is what
  another release's --create-namespace does, so it may still be in the last revision.
*/ -}}
{{- $isReapplied := false -}}
{{- $hasOtherMaker := false -}}
{{- range dig "metadata" "managedFields" list . -}}
  {{- if and (eq .manager "helm") (eq .operation "Apply") -}}
    {{- $isReapplied = ne .time $.metadata.creationTimestamp -}}
  {{- else if or (eq .operation "Apply") (contains "f:kubernetes.io/metadata.name" (toJson .fieldsV1)) -}}
    {{- $hasOtherMaker = true -}}
  {{- end -}}
{{- end -}}
{{- $owner := dig "metadata" "annotations" "meta.helm.sh/release-name" "" . -}}
{{- if and $isReapplied (not (or $hasOtherMaker $owner (include "@isKept" .))) }}true{{ end -}}`,

  takesNamespace: `{{- /* Not empty if the release can hold this Namespace. Where it cannot, the Namespace must be right as it is. */ -}}
{{- $live := lookup "v1" "Namespace" "" .name -}}
{{- $lacking := list -}}
{{- range $field, $entries := .wanted -}}
  {{- range $key, $value := $entries -}}
    {{- if ne (dig "metadata" $field $key false $live | toJson) (toJson $value) -}}
      {{- $lacking = append $lacking (printf "the %s %s=%s" (trimSuffix "s" $field) $key $value) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- $takes := true -}}
{{- if $live -}}
  {{- $takes = or (include "@owns" (dict "live" $live "release" .release)) (and .release.IsUpgrade (include "@wasStripped" $live)) -}}
{{- else if eq .name .release.Namespace -}}
  {{- /* --create-namespace makes it first, and Helm 3 then fails to create it. */ -}}
  {{- $takes = or (not (include "@isOnline" .)) (and $lacking (not (hasPrefix "v3." .helm))) -}}
{{- end -}}
{{- if $takes -}}
  true
{{- else if $lacking -}}
  {{- $create := empty $live | ternary (printf "kubectl create namespace %s && " .name) "" -}}
  {{- $label := printf "kubectl label --overwrite namespace %s app.kubernetes.io/managed-by=Helm" .name -}}
  {{- $annotate := printf "kubectl annotate --overwrite namespace %s meta.helm.sh/release-name=%s meta.helm.sh/release-namespace=%s" .name .release.Name .release.Namespace -}}
  {{- fail (printf "The Namespace %s needs %s, and Helm cannot set that on one that the release did not create. Set it yourself, or hand the Namespace to the release: %s%s && %s" .name (join ", " $lacking) $create $label $annotate) -}}
{{- end -}}`,

  letGo: `{{- /* A live object that is the release's, as it is and with the mark that lets it leave the release undeleted. */ -}}
{{- $live := lookup .apiVersion .kind .namespace .name -}}
{{- if and (include "@owns" (dict "live" $live "release" .release)) (not (include "@isKept" $live)) -}}
  {{- $metadata := pick $live.metadata "name" "namespace" "labels" "annotations" "finalizers" "ownerReferences" -}}
  {{- $_ := set $metadata.annotations "helm.sh/resource-policy" "keep" -}}
  {{- set (omit $live "status") "metadata" $metadata | toJson -}}
{{- end -}}`,
};
