@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(27) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(28) var<storage, read> point_: array<vec4u>;
@group(0) @binding(29) var<storage, read> curl_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> motion_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[1u].x;
			let v10 = v9 * 4u + v6;
			let v11 = neighbor_count_[v10];
			if ((v11 & 3221225472u) != 1073741824u) {
				let v12 = (1f / (bitcast<f32>(signature_[3u].x) * 4.6f));
				let v13 = signature_[14u].x;
				let v14 = v13 + v6;
				let v15 = point_[v14];
				let v16 = bitcast<f32>(v15.x);
				let v17 = bitcast<f32>(v15.y);
				let v18 = bitcast<f32>(v15.z);
				let v19 = signature_[14u].z;
				let v20 = v19 + v6;
				let v21 = curl_[v20];
				let v22 = bitcast<f32>(v21.x);
				let v23 = bitcast<f32>(v21.y);
				let v24 = bitcast<f32>(v21.z);
				let v25 = sqrt((((v22 * v22) + (v23 * v23)) + (v24 * v24)));
				let v26 = select((v11 & 1073741823u), 0u, (v11 == 4294967295u));
				let v27 = signature_[0u].z;
				let v28 = v27 + v6;
				let v29 = neighbors_[v28 * 4u];
				let v30 = neighbors_[v28 * 4u + 1u];
				let v31 = neighbors_[v28 * 4u + 2u];
				let v32 = neighbors_[v28 * 4u + 3u];
				let v33 = signature_[2u].x;
				let v34 = (v33 > 2097152u);
				var v35 = 0u;
				if v34 {
					let v36 = v27 + u32(i32(((v33 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v37 = v36 * 4u + v6;
					let v38 = neighbors_[v37];
					v35 = v38;
				}
				var v39 = 0f;
				var v40 = 0f;
				var v41 = 0f;
				if (v26 != 0u) {
					let v42 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v43 = (((v26 + 4294967295u) / 6u) + 1u);
					let v44 = v27 * 4u + v6;
					var v45 = v32;
					var v46 = v31;
					var v47 = v30;
					var v48 = v29;
					var v49 = 0u;
					var v50 = 1u;
					var v51 = v35;
					var v52 = 0f;
					var v53 = 0f;
					var v54 = 0f;
					var v55 = f32();
					var v56 = f32();
					var v57 = f32();
					loop {
						let v58 = v45;
						let v59 = v46;
						let v60 = v47;
						let v61 = v48;
						let v62 = v49;
						let v63 = v50;
						let v64 = v51;
						let v65 = v52;
						let v66 = v53;
						let v67 = v54;
						let v68 = (v61 & 2097151u);
						let v69 = (rotate_in(v60, v61, 11u) & 2097151u);
						let v70 = (v60 >> 10u);
						let v71 = (v59 & 2097151u);
						let v72 = (rotate_in(v58, v59, 11u) & 2097151u);
						let v73 = (v58 >> 10u);
						var v74 = v68;
						var v75 = v69;
						var v76 = v70;
						var v77 = v71;
						var v78 = v72;
						var v79 = v73;
						if (v64 != 0u) {
							v74 = (((v64 << 21u) & 31457280u) | v68);
							v75 = (((v64 << 17u) & 31457280u) | v69);
							v76 = (((v64 << 13u) & 31457280u) | v70);
							v77 = (((v64 << 9u) & 31457280u) | v71);
							v78 = (((v64 << 5u) & 31457280u) | v72);
							v79 = (((v64 << 1u) & 31457280u) | v73);
						}
						let v80 = (v62 + 6u);
						var v81 = v58;
						var v82 = v59;
						var v83 = v60;
						var v84 = v61;
						var v85 = v64;
						if (v80 < v26) {
							let v86 = v28 + (v63 * v33);
							let v87 = neighbors_[v86 * 4u];
							let v88 = neighbors_[v86 * 4u + 1u];
							let v89 = neighbors_[v86 * 4u + 2u];
							let v90 = neighbors_[v86 * 4u + 3u];
							var v91 = 0u;
							if v34 {
								let v92 = v44 + ((v63 + v42) * v33);
								let v93 = neighbors_[v92];
								v91 = v93;
							}
							v81 = v90;
							v82 = v89;
							v83 = v88;
							v84 = v87;
							v85 = v91;
						}
						let v94 = v13 + v74;
						let v95 = point_[v94];
						let v96 = (bitcast<f32>(v95.x) - v16);
						let v97 = (bitcast<f32>(v95.y) - v17);
						let v98 = (bitcast<f32>(v95.z) - v18);
						let v99 = min(max((1f - (v12 * sqrt((((v96 * v96) + (v97 * v97)) + (v98 * v98))))), 0f), 1f);
						let v100 = (0.5f - v99);
						let v101 = ((v100 * ((v100 * ((v100 * ((v100 * ((v100 * ((v100 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v102 = v19 + v74;
						let v103 = curl_[v102];
						let v104 = ((bitcast<f32>(v103.w) - v25) * ((v99 * v99) * v101));
						let v105 = v13 + v75;
						let v106 = point_[v105];
						let v107 = (bitcast<f32>(v106.x) - v16);
						let v108 = (bitcast<f32>(v106.y) - v17);
						let v109 = (bitcast<f32>(v106.z) - v18);
						let v110 = min(max((1f - (v12 * sqrt((((v107 * v107) + (v108 * v108)) + (v109 * v109))))), 0f), 1f);
						let v111 = (0.5f - v110);
						let v112 = ((v111 * ((v111 * ((v111 * ((v111 * ((v111 * ((v111 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v113 = v19 + v75;
						let v114 = curl_[v113];
						let v115 = ((bitcast<f32>(v114.w) - v25) * ((v110 * v110) * v112));
						let v116 = v13 + v76;
						let v117 = point_[v116];
						let v118 = (bitcast<f32>(v117.x) - v16);
						let v119 = (bitcast<f32>(v117.y) - v17);
						let v120 = (bitcast<f32>(v117.z) - v18);
						let v121 = min(max((1f - (v12 * sqrt((((v118 * v118) + (v119 * v119)) + (v120 * v120))))), 0f), 1f);
						let v122 = (0.5f - v121);
						let v123 = ((v122 * ((v122 * ((v122 * ((v122 * ((v122 * ((v122 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v124 = v19 + v76;
						let v125 = curl_[v124];
						let v126 = ((bitcast<f32>(v125.w) - v25) * ((v121 * v121) * v123));
						let v127 = v13 + v77;
						let v128 = point_[v127];
						let v129 = (bitcast<f32>(v128.x) - v16);
						let v130 = (bitcast<f32>(v128.y) - v17);
						let v131 = (bitcast<f32>(v128.z) - v18);
						let v132 = min(max((1f - (v12 * sqrt((((v129 * v129) + (v130 * v130)) + (v131 * v131))))), 0f), 1f);
						let v133 = (0.5f - v132);
						let v134 = ((v133 * ((v133 * ((v133 * ((v133 * ((v133 * ((v133 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v135 = v19 + v77;
						let v136 = curl_[v135];
						let v137 = ((bitcast<f32>(v136.w) - v25) * ((v132 * v132) * v134));
						let v138 = v13 + v78;
						let v139 = point_[v138];
						let v140 = (bitcast<f32>(v139.x) - v16);
						let v141 = (bitcast<f32>(v139.y) - v17);
						let v142 = (bitcast<f32>(v139.z) - v18);
						let v143 = min(max((1f - (v12 * sqrt((((v140 * v140) + (v141 * v141)) + (v142 * v142))))), 0f), 1f);
						let v144 = (0.5f - v143);
						let v145 = ((v144 * ((v144 * ((v144 * ((v144 * ((v144 * ((v144 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v146 = v19 + v78;
						let v147 = curl_[v146];
						let v148 = ((bitcast<f32>(v147.w) - v25) * ((v143 * v143) * v145));
						let v149 = v13 + v79;
						let v150 = point_[v149];
						let v151 = (bitcast<f32>(v150.x) - v16);
						let v152 = (bitcast<f32>(v150.y) - v17);
						let v153 = (bitcast<f32>(v150.z) - v18);
						let v154 = min(max((1f - (v12 * sqrt((((v151 * v151) + (v152 * v152)) + (v153 * v153))))), 0f), 1f);
						let v155 = (0.5f - v154);
						let v156 = ((v155 * ((v155 * ((v155 * ((v155 * ((v155 * ((v155 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v157 = v19 + v79;
						let v158 = curl_[v157];
						let v159 = ((bitcast<f32>(v158.w) - v25) * ((v154 * v154) * v156));
						let v160 = ((((((v65 + (v96 * v104)) + (v107 * v115)) + (v118 * v126)) + (v129 * v137)) + (v140 * v148)) + (v151 * v159));
						let v161 = ((((((v66 + (v97 * v104)) + (v108 * v115)) + (v119 * v126)) + (v130 * v137)) + (v141 * v148)) + (v152 * v159));
						let v162 = ((((((v67 + (v98 * v104)) + (v109 * v115)) + (v120 * v126)) + (v131 * v137)) + (v142 * v148)) + (v153 * v159));
						if (v63 == v43) {
							v55 = v160;
							v56 = v161;
							v57 = v162;
							break;
						}
						else {
							v45 = v81;
							v46 = v82;
							v47 = v83;
							v48 = v84;
							v49 = v80;
							v50 = (v63 + 1u);
							v51 = v85;
							v52 = v160;
							v53 = v161;
							v54 = v162;
							continue;
						}
					}
					v39 = v55;
					v40 = v56;
					v41 = v57;
				}
				let v163 = inverseSqrt((((v41 * v41) + ((v40 * v40) + (v39 * v39))) + 1e-20f));
				let v164 = (v39 * v163);
				let v165 = (v40 * v163);
				let v166 = (v41 * v163);
				let v167 = signature_[15u].x;
				let v168 = v167 + v6;
				let v169 = motion_[v168];
				let v170 = signature_[13u].z;
				let v171 = v170 + ((v169.w >> 24u) & 15u) * 6u;
				let v172 = (bitcast<f32>(materials_[v171 + 2u].x) * bitcast<f32>(signature_[12u].x));
				motion_[v168].x = bitcast<u32>((bitcast<f32>(v169.x) + (((v24 * v165) - (v23 * v166)) * v172)));
				motion_[v168].y = bitcast<u32>((bitcast<f32>(v169.y) + (((v22 * v166) - (v24 * v164)) * v172)));
				motion_[v168].z = bitcast<u32>(((((v23 * v164) - (v22 * v165)) * v172) + bitcast<f32>(v169.z)));
			}
		}
	}
}
