@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read_write> motion_next_: array<vec4u>;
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
			let v9 = signature_[12u].x;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[12u].z;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = signature_[11u].z;
			let v22 = v21 + ((v17.w >> 24u) & 15u) * 6u;
			let v23 = bitcast<f32>(materials_[v22 + 2u].y);
			var v24 = v17.w;
			if (v23 > 0f) {
				let v25 = (1f / (bitcast<f32>(signature_[3u].x) * 4.6f));
				let v26 = f32((v17.w & 255u));
				let v27 = f32(((v17.w >> 8u) & 255u));
				let v28 = f32(((v17.w >> 16u) & 255u));
				let v29 = min(min(v26, v27), v28);
				let v30 = (v26 - v29);
				let v31 = (v27 - v29);
				let v32 = (v28 - v29);
				var v33 = f32();
				var v34 = f32();
				var v35 = f32();
				var v36 = true;
				if (!(v32 == 0f)) {
					var v37 = v30;
					var v38 = 0f;
					var v39 = v32;
					if (!(v31 == 0f)) {
						v37 = 0f;
						v38 = (v31 - (min(v31, v32) * 0.5f));
						v39 = max(v31, v32);
					}
					v33 = v37;
					v34 = v38;
					v35 = v39;
					v36 = false;
				}
				var v40 = v35;
				var v41 = v34;
				var v42 = v33;
				if v36 {
					v40 = max((v31 - v30), 0f);
					v41 = v31;
					v42 = max((v30 - v31), 0f);
				}
				let v43 = (v29 + v42);
				let v44 = (v29 + v41);
				let v45 = (v29 + v40);
				let v46 = signature_[1u].x;
				let v47 = v46 * 4u + v6;
				let v48 = neighbor_count_[v47];
				let v49 = (v48 & 1073741823u);
				var v50 = 1f;
				var v51 = 0f;
				var v52 = 0f;
				var v53 = 0f;
				if ((v48 != 4294967295u) & (v49 != 0u)) {
					let v54 = signature_[0u].z;
					let v55 = signature_[2u].x;
					let v56 = (v55 > 2097152u);
					let v57 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v58 = select(0.15712462f, 0.10443803f, (signature_[5u].x == 0u));
					let v59 = v54 + v6;
					let v60 = v54 * 4u + v6;
					var v61 = 0u;
					var v62 = 0u;
					var v63 = 0u;
					var v64 = 0u;
					var v65 = 0u;
					var v66 = 0u;
					var v67 = 0u;
					var v68 = 0f;
					var v69 = 0f;
					var v70 = 0f;
					var v71 = 0f;
					var v72 = f32();
					var v73 = f32();
					var v74 = f32();
					var v75 = f32();
					loop {
						let v76 = v61;
						let v77 = v62;
						let v78 = v63;
						let v79 = v64;
						let v80 = v65;
						let v81 = v66;
						let v82 = v67;
						let v83 = v68;
						let v84 = v69;
						let v85 = v70;
						let v86 = v71;
						let v87 = (v82 / 6u);
						var v88 = v81;
						var v89 = v80;
						var v90 = v79;
						var v91 = v78;
						var v92 = v77;
						var v93 = v76;
						if ((v87 * 4294967290u) == (0u - v82)) {
							let v94 = v59 + (v87 * v55);
							let v95 = neighbors_[v94 * 4u];
							let v96 = neighbors_[v94 * 4u + 1u];
							let v97 = neighbors_[v94 * 4u + 2u];
							let v98 = neighbors_[v94 * 4u + 3u];
							var v99 = 0u;
							if v56 {
								let v100 = v60 + ((v87 + v57) * v55);
								let v101 = neighbors_[v100];
								v99 = v101;
							}
							let v102 = (v95 & 2097151u);
							let v103 = (rotate_in(v96, v95, 11u) & 2097151u);
							let v104 = (v96 >> 10u);
							let v105 = (v97 & 2097151u);
							let v106 = (rotate_in(v98, v97, 11u) & 2097151u);
							let v107 = (v98 >> 10u);
							var v108 = v107;
							var v109 = v106;
							var v110 = v105;
							var v111 = v104;
							var v112 = v103;
							var v113 = v102;
							if (v99 != 0u) {
								v108 = (((v99 << 1u) & 31457280u) | v107);
								v109 = (((v99 << 5u) & 31457280u) | v106);
								v110 = (((v99 << 9u) & 31457280u) | v105);
								v111 = (((v99 << 13u) & 31457280u) | v104);
								v112 = (((v99 << 17u) & 31457280u) | v103);
								v113 = (((v99 << 21u) & 31457280u) | v102);
							}
							v88 = v108;
							v89 = v109;
							v90 = v110;
							v91 = v111;
							v92 = v112;
							v93 = v113;
						}
						let v114 = v15 + v93;
						let v115 = motion_[v114];
						let v116 = v9 + v93;
						let v117 = point_[v116];
						let v118 = (bitcast<f32>(v117.x) - v12);
						let v119 = (bitcast<f32>(v117.y) - v13);
						let v120 = (bitcast<f32>(v117.z) - v14);
						let v121 = max((1f - (v25 * sqrt((((v118 * v118) + (v119 * v119)) + (v120 * v120))))), 0f);
						let v122 = (0.5f - v121);
						let v123 = ((v122 * ((v122 * ((v122 * ((v122 * ((v122 * ((v122 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v124 = v21 + ((v115.w >> 24u) & 15u) * 6u;
						let v125 = (min(v23, bitcast<f32>(materials_[v124 + 2u].y)) * (v58 * ((v121 * v121) * v123)));
						let v126 = f32((v115.w & 255u));
						let v127 = f32(((v115.w >> 8u) & 255u));
						let v128 = f32(((v115.w >> 16u) & 255u));
						let v129 = min(min(v126, v127), v128);
						let v130 = (v126 - v129);
						let v131 = (v127 - v129);
						let v132 = (v128 - v129);
						var v133 = f32();
						var v134 = f32();
						var v135 = f32();
						var v136 = true;
						if (!(v132 == 0f)) {
							var v137 = v130;
							var v138 = 0f;
							var v139 = v132;
							if (!(v131 == 0f)) {
								v137 = 0f;
								v138 = (v131 - (min(v131, v132) * 0.5f));
								v139 = max(v131, v132);
							}
							v133 = v137;
							v134 = v138;
							v135 = v139;
							v136 = false;
						}
						var v140 = v135;
						var v141 = v134;
						var v142 = v133;
						if v136 {
							v140 = max((v131 - v130), 0f);
							v141 = v131;
							v142 = max((v130 - v131), 0f);
						}
						let v143 = (v84 + (v125 * ((v129 + v142) - v43)));
						let v144 = (v85 + (v125 * ((v129 + v141) - v44)));
						let v145 = (v86 + (v125 * ((v129 + v140) - v45)));
						let v146 = (v83 + v125);
						let v147 = (v82 + 1u);
						if (v147 == v49) {
							v72 = v143;
							v73 = v144;
							v74 = v145;
							v75 = v146;
							break;
						}
						else {
							v61 = v92;
							v62 = v91;
							v63 = v90;
							v64 = v89;
							v65 = v88;
							v66 = v6;
							v67 = v147;
							v68 = v146;
							v69 = v143;
							v70 = v144;
							v71 = v145;
							continue;
						}
					}
					v50 = max(v75, 1f);
					v51 = v72;
					v52 = v73;
					v53 = v74;
				}
				let v148 = (((v11.w >> 16u) ^ v11.w) * 2246822507u);
				let v149 = (((v148 >> 13u) ^ v148) * 3266489909u);
				let v150 = ((((v149 >> 16u) ^ v149) + 2654435769u) + signature_[13u].z);
				let v151 = (((v150 >> 16u) ^ v150) * 2246822507u);
				let v152 = (((v151 >> 13u) ^ v151) * 3266489909u);
				let v153 = ((v152 >> 16u) ^ v152);
				let v154 = ((((f32((v153 & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + 0.5f);
				let v155 = ((((f32(((v153 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + 0.5f);
				let v156 = ((((f32(((v152 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + 0.5f);
				let v157 = (1f / v50);
				let v158 = (v43 + (v51 * v157));
				let v159 = (v44 + (v52 * v157));
				let v160 = (v45 + (v53 * v157));
				let v161 = min(min(v158, v159), v160);
				let v162 = (v158 - v161);
				let v163 = (v159 - v161);
				let v164 = (v160 - v161);
				var v165 = v164;
				var v166 = 0f;
				var v167 = v162;
				if (!(v163 == 0f)) {
					var v168 = f32();
					var v169 = true;
					if (v163 >= v164) {
						v168 = ((v162 + v163) - v164);
						v169 = false;
					}
					var v170 = v168;
					var v171 = v163;
					var v172 = 0f;
					if v169 {
						v170 = 0f;
						v171 = min((v163 * 2f), v164);
						v172 = min(((v164 - v163) * 2f), v164);
					}
					v165 = v172;
					v166 = v171;
					v167 = v170;
				}
				let v173 = (((u32(min(max((v156 + (v161 + v165)), 0f), 255f)) << 16u) | u32(min(max((v154 + (v161 + v167)), 0f), 255f))) | (u32(min(max((v155 + (v161 + v166)), 0f), 255f)) << 8u));
				v24 = ((v173 & 16777215u) | (v17.w & 4278190080u));
			}
			let v174 = signature_[13u].x;
			let v175 = v174 + v6;
			motion_next_[v175] = vec4u(bitcast<u32>(v18), bitcast<u32>(v19), bitcast<u32>(v20), v24);
		}
	}
}
