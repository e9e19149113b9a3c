# Part of build.sh. Writes the images, as one docker archive, into the guest's root.

# take LAYER PATH...: copies files of the guest, and the libraries that they load, into a layer.
take() {
  layer=$PWD/layers/$1
  shift
  mkdir -p "$layer"
  libraries=$(for file; do chroot root /lib64/ld-linux-x86-64.so.2 --list "/$file" 2>/dev/null || true; done |
    sed -n 's|.*=> /\([^ ]*\).*|\1|p' | sort -u)
  (cd root && cp -rL --parents "$@" $libraries "$layer")
}

mkdir -p layers/archive layers/base/bin layers/base/etc layers/base/srv layers/base/lib64 layers/base/run layers/base/var
ln -s /run layers/base/var/run
mkdir -m 1777 layers/base/tmp
cp root/bin/busybox layers/base/bin
chroot layers/base /bin/busybox --install -s /bin
cp root/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2 layers/base/lib64
install "$recipe/images/serve" layers/base/bin
printf '%s:x:%s:%s::/:/bin/sh\n' root 0 0 postgres 70 70 app 1000 1000 >layers/base/etc/passwd
printf '%s:x:%s:\n' root 0 postgres 70 app 1000 >layers/base/etc/group
for page in index.html healthz ready; do echo ok >layers/base/srv/$page; done

take nginx usr/sbin/nginx usr/bin/curl
install -D -m 644 "$recipe/images/nginx.conf" layers/nginx/etc/nginx/nginx.conf
install -D -m 644 "$recipe/images/default.conf" layers/nginx/etc/nginx/conf.d/default.conf

pg=usr/lib/postgresql/15
take postgres $pg/bin/postgres $pg/bin/initdb $pg/bin/psql $pg/bin/pg_isready \
  $pg/lib/plpgsql.so $pg/lib/dict_snowball.so usr/share/postgresql/15
rm -rf layers/postgres/usr/share/postgresql/15/man
install -D -t layers/postgres/bin "$recipe/images/database" "$recipe/images/rest"

for layer in base nginx postgres; do tar -C layers/$layer -cf layers/archive/$layer.tar .; done

# image NAME USER COMMAND LAYER...
image() {
  name=$1 user=$2 command=$3 digests= files=
  shift 3
  for layer; do
    digests="$digests,\"sha256:$(sha256sum <layers/archive/$layer.tar | cut -d' ' -f1)\""
    files="$files,\"$layer.tar\""
  done
  cat >layers/archive/$name.json <<END
{"architecture":"amd64","os":"linux","rootfs":{"type":"layers","diff_ids":[${digests#,}]},
 "config":{"User":"$user","Cmd":[$command],"Env":["PATH=/bin:/usr/bin:/usr/sbin:/$pg/bin"]}}
END
  manifest="${manifest-},{\"Config\":\"$name.json\",\"RepoTags\":[\"registry.example/lab/$name:1\"],\"Layers\":[${files#,}]}"
}

image pause 65535 '"sleep","inf"' base
image idle 1000 '"sh","-c","trap exit TERM; sleep inf & wait"' base nginx
image root '' '"serve"' base
image named app '"serve"' base
image numeric 1000 '"serve"' base
image nginx 101 '"nginx","-e","stderr"' base nginx
image postgres '' '"database"' base postgres
image rest '' '"rest"' base postgres
echo "[${manifest#,}]" >layers/archive/manifest.json
(cd layers/archive && tar -cf ../../root/images.tar *)
