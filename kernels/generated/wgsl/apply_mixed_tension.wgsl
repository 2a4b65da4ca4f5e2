@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(36) var<storage, read> state_: array<vec4u>;
@group(0) @binding(41) var<storage, read> point_: array<vec4u>;
@group(0) @binding(42) var<storage, read> color_field_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(44) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> motion_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[18u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].z;
			let v10 = v9 * 4u + v6;
			let v11 = neighbor_count_[v10];
			if ((v11 & 3221225472u) != 1073741824u) {
				let v12 = signature_[22u].z;
				let v13 = v12 + v6;
				let v14 = motion_[v13];
				let v15 = signature_[10u].x;
				let v16 = v15 + ((v14.w >> 24u) & 15u) * 6u;
				let v17 = bitcast<f32>(signature_[0u].z);
				let v18 = (v17 * 2f);
				let v19 = (1f / (v18 * 2.2f));
				let v20 = signature_[20u].z;
				let v21 = v20 + v6;
				let v22 = point_[v21];
				let v23 = bitcast<f32>(v22.x);
				let v24 = bitcast<f32>(v22.y);
				let v25 = bitcast<f32>(v22.z);
				let v26 = signature_[21u].x;
				let v27 = v26 + v6;
				let v28 = color_field_[v27];
				let v29 = bitcast<f32>(v28.x);
				let v30 = bitcast<f32>(v28.y);
				let v31 = bitcast<f32>(v28.z);
				let v32 = bitcast<f32>(v28.w);
				let v33 = select((v11 & 1073741823u), 0u, (v11 == 4294967295u));
				let v34 = signature_[16u].x;
				let v35 = v34 + v6;
				let v36 = neighbors_[v35 * 4u];
				let v37 = neighbors_[v35 * 4u + 1u];
				let v38 = neighbors_[v35 * 4u + 2u];
				let v39 = neighbors_[v35 * 4u + 3u];
				let v40 = signature_[17u].z;
				let v41 = (v40 > 2097152u);
				var v42 = 0u;
				if v41 {
					let v43 = v34 + u32(i32(((v40 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v44 = v43 * 4u + v6;
					let v45 = neighbors_[v44];
					v42 = v45;
				}
				var v46 = 0u;
				var v47 = 0f;
				var v48 = 0f;
				var v49 = 0f;
				var v50 = 0f;
				if (v33 != 0u) {
					let v51 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v52 = bitcast<f32>(materials_[v16].x);
					let v53 = (signature_[2u].z == 0u);
					let v54 = select(0.95768684f, 0.49904764f, v53);
					let v55 = select(10.348402f, 5.7459955f, v53);
					let v56 = bitcast<f32>(materials_[v16].z);
					let v57 = select(0f, 0.5f, (materials_[v16 + 4u].x == 0u));
					let v58 = ((v33 + 4294967295u) / 6u);
					let v59 = (v58 + 1u);
					let v60 = v34 * 4u + v6;
					var v61 = v36;
					var v62 = v37;
					var v63 = v38;
					var v64 = v39;
					var v65 = 0u;
					var v66 = 1u;
					var v67 = v42;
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
						let v87 = (v76 & 2097151u);
						let v88 = (rotate_in(v77, v76, 11u) & 2097151u);
						let v89 = (v77 >> 10u);
						let v90 = (v78 & 2097151u);
						let v91 = (rotate_in(v79, v78, 11u) & 2097151u);
						let v92 = (v79 >> 10u);
						var v93 = v87;
						var v94 = v88;
						var v95 = v89;
						var v96 = v90;
						var v97 = v91;
						var v98 = v92;
						if (v82 != 0u) {
							v93 = (((v82 << 21u) & 31457280u) | v87);
							v94 = (((v82 << 17u) & 31457280u) | v88);
							v95 = (((v82 << 13u) & 31457280u) | v89);
							v96 = (((v82 << 9u) & 31457280u) | v90);
							v97 = (((v82 << 5u) & 31457280u) | v91);
							v98 = (((v82 << 1u) & 31457280u) | v92);
						}
						let v99 = (v80 + 6u);
						var v100 = v76;
						var v101 = v77;
						var v102 = v78;
						var v103 = v79;
						var v104 = v82;
						if (v99 < v33) {
							let v105 = v35 + (v81 * v40);
							let v106 = neighbors_[v105 * 4u];
							let v107 = neighbors_[v105 * 4u + 1u];
							let v108 = neighbors_[v105 * 4u + 2u];
							let v109 = neighbors_[v105 * 4u + 3u];
							var v110 = 0u;
							if v41 {
								let v111 = v60 + ((v81 + v51) * v40);
								let v112 = neighbors_[v111];
								v110 = v112;
							}
							v100 = v106;
							v101 = v107;
							v102 = v108;
							v103 = v109;
							v104 = v110;
						}
						let v113 = v20 + v93;
						let v114 = point_[v113];
						let v115 = (v19 * (bitcast<f32>(v114.x) - v23));
						let v116 = (v19 * (bitcast<f32>(v114.y) - v24));
						let v117 = (v19 * (bitcast<f32>(v114.z) - v25));
						let v118 = v26 + v93;
						let v119 = color_field_[v118];
						let v120 = v12 + v93;
						let v121 = motion_[v120];
						let v122 = v15 + ((v121.w >> 24u) & 15u) * 6u;
						let v123 = bitcast<f32>(materials_[v122].x);
						let v124 = (((v115 * v115) + (v116 * v116)) + (v117 * v117));
						let v125 = max((1f - v124), 0f);
						let v126 = (v54 * ((v52 * bitcast<f32>(v119.x)) - (v29 * v123)));
						let v127 = (v54 * ((v52 * bitcast<f32>(v119.y)) - (v30 * v123)));
						let v128 = (v54 * ((v52 * bitcast<f32>(v119.z)) - (v31 * v123)));
						let v129 = ((v125 * (v55 * ((v52 * bitcast<f32>(v119.w)) + (v32 * v123)))) + (((v117 * v128) + ((v115 * v126) + (v116 * v127))) * 4f));
						let v130 = bitcast<f32>(materials_[v122].z);
						let v131 = (v130 - v56);
						let v132 = (v125 * (1f - (v57 * (min((v130 + 1f), 1f) * min((v131 * v131), 1f)))));
						let v133 = v20 + v94;
						let v134 = point_[v133];
						let v135 = (v19 * (bitcast<f32>(v134.x) - v23));
						let v136 = (v19 * (bitcast<f32>(v134.y) - v24));
						let v137 = (v19 * (bitcast<f32>(v134.z) - v25));
						let v138 = v26 + v94;
						let v139 = color_field_[v138];
						let v140 = v12 + v94;
						let v141 = motion_[v140];
						let v142 = v15 + ((v141.w >> 24u) & 15u) * 6u;
						let v143 = bitcast<f32>(materials_[v142].x);
						let v144 = (((v135 * v135) + (v136 * v136)) + (v137 * v137));
						let v145 = max((1f - v144), 0f);
						let v146 = (v54 * ((v52 * bitcast<f32>(v139.x)) - (v29 * v143)));
						let v147 = (v54 * ((v52 * bitcast<f32>(v139.y)) - (v30 * v143)));
						let v148 = (v54 * ((v52 * bitcast<f32>(v139.z)) - (v31 * v143)));
						let v149 = ((v145 * (v55 * ((v52 * bitcast<f32>(v139.w)) + (v32 * v143)))) + (((v137 * v148) + ((v135 * v146) + (v136 * v147))) * 4f));
						let v150 = bitcast<f32>(materials_[v142].z);
						let v151 = (v150 - v56);
						let v152 = (v145 * (1f - (v57 * (min((v150 + 1f), 1f) * min((v151 * v151), 1f)))));
						let v153 = v20 + v95;
						let v154 = point_[v153];
						let v155 = (v19 * (bitcast<f32>(v154.x) - v23));
						let v156 = (v19 * (bitcast<f32>(v154.y) - v24));
						let v157 = (v19 * (bitcast<f32>(v154.z) - v25));
						let v158 = v26 + v95;
						let v159 = color_field_[v158];
						let v160 = v12 + v95;
						let v161 = motion_[v160];
						let v162 = v15 + ((v161.w >> 24u) & 15u) * 6u;
						let v163 = bitcast<f32>(materials_[v162].x);
						let v164 = (((v155 * v155) + (v156 * v156)) + (v157 * v157));
						let v165 = max((1f - v164), 0f);
						let v166 = (v54 * ((v52 * bitcast<f32>(v159.x)) - (v29 * v163)));
						let v167 = (v54 * ((v52 * bitcast<f32>(v159.y)) - (v30 * v163)));
						let v168 = (v54 * ((v52 * bitcast<f32>(v159.z)) - (v31 * v163)));
						let v169 = ((v165 * (v55 * ((v52 * bitcast<f32>(v159.w)) + (v32 * v163)))) + (((v157 * v168) + ((v155 * v166) + (v156 * v167))) * 4f));
						let v170 = bitcast<f32>(materials_[v162].z);
						let v171 = (v170 - v56);
						let v172 = (v165 * (1f - (v57 * (min((v170 + 1f), 1f) * min((v171 * v171), 1f)))));
						let v173 = v20 + v96;
						let v174 = point_[v173];
						let v175 = (v19 * (bitcast<f32>(v174.x) - v23));
						let v176 = (v19 * (bitcast<f32>(v174.y) - v24));
						let v177 = (v19 * (bitcast<f32>(v174.z) - v25));
						let v178 = v26 + v96;
						let v179 = color_field_[v178];
						let v180 = v12 + v96;
						let v181 = motion_[v180];
						let v182 = v15 + ((v181.w >> 24u) & 15u) * 6u;
						let v183 = bitcast<f32>(materials_[v182].x);
						let v184 = (((v175 * v175) + (v176 * v176)) + (v177 * v177));
						let v185 = max((1f - v184), 0f);
						let v186 = (v54 * ((v52 * bitcast<f32>(v179.x)) - (v29 * v183)));
						let v187 = (v54 * ((v52 * bitcast<f32>(v179.y)) - (v30 * v183)));
						let v188 = (v54 * ((v52 * bitcast<f32>(v179.z)) - (v31 * v183)));
						let v189 = ((v185 * (v55 * ((v52 * bitcast<f32>(v179.w)) + (v32 * v183)))) + (((v177 * v188) + ((v175 * v186) + (v176 * v187))) * 4f));
						let v190 = bitcast<f32>(materials_[v182].z);
						let v191 = (v190 - v56);
						let v192 = (v185 * (1f - (v57 * (min((v190 + 1f), 1f) * min((v191 * v191), 1f)))));
						let v193 = ((((v83 + (v132 * ((v115 * v129) - (v125 * v126)))) + (v152 * ((v135 * v149) - (v145 * v146)))) + (v172 * ((v155 * v169) - (v165 * v166)))) + (v192 * ((v175 * v189) - (v185 * v186))));
						let v194 = ((((v84 + (v132 * ((v116 * v129) - (v125 * v127)))) + (v152 * ((v136 * v149) - (v145 * v147)))) + (v172 * ((v156 * v169) - (v165 * v167)))) + (v192 * ((v176 * v189) - (v185 * v187))));
						let v195 = ((((v85 + (v132 * ((v117 * v129) - (v125 * v128)))) + (v152 * ((v137 * v149) - (v145 * v148)))) + (v172 * ((v157 * v169) - (v165 * v168)))) + (v192 * ((v177 * v189) - (v185 * v188))));
						let v196 = ((((v86 + max((1f - (v124 * 13.444445f)), 0f)) + max((1f - (v144 * 13.444445f)), 0f)) + max((1f - (v164 * 13.444445f)), 0f)) + max((1f - (v184 * 13.444445f)), 0f));
						let v197 = v20 + v97;
						let v198 = point_[v197];
						let v199 = (v19 * (bitcast<f32>(v198.x) - v23));
						let v200 = (v19 * (bitcast<f32>(v198.y) - v24));
						let v201 = (v19 * (bitcast<f32>(v198.z) - v25));
						let v202 = v26 + v97;
						let v203 = color_field_[v202];
						let v204 = v12 + v97;
						let v205 = motion_[v204];
						let v206 = v15 + ((v205.w >> 24u) & 15u) * 6u;
						let v207 = bitcast<f32>(materials_[v206].x);
						let v208 = (((v199 * v199) + (v200 * v200)) + (v201 * v201));
						let v209 = max((1f - v208), 0f);
						let v210 = (v54 * ((v52 * bitcast<f32>(v203.x)) - (v29 * v207)));
						let v211 = (v54 * ((v52 * bitcast<f32>(v203.y)) - (v30 * v207)));
						let v212 = (v54 * ((v52 * bitcast<f32>(v203.z)) - (v31 * v207)));
						let v213 = ((v209 * (v55 * ((v52 * bitcast<f32>(v203.w)) + (v32 * v207)))) + (((v201 * v212) + ((v199 * v210) + (v200 * v211))) * 4f));
						let v214 = bitcast<f32>(materials_[v206].z);
						let v215 = (v214 - v56);
						let v216 = (v209 * (1f - (v57 * (min((v214 + 1f), 1f) * min((v215 * v215), 1f)))));
						let v217 = v20 + v98;
						let v218 = point_[v217];
						let v219 = (v19 * (bitcast<f32>(v218.x) - v23));
						let v220 = (v19 * (bitcast<f32>(v218.y) - v24));
						let v221 = (v19 * (bitcast<f32>(v218.z) - v25));
						let v222 = v26 + v98;
						let v223 = color_field_[v222];
						let v224 = v12 + v98;
						let v225 = motion_[v224];
						let v226 = v15 + ((v225.w >> 24u) & 15u) * 6u;
						let v227 = bitcast<f32>(materials_[v226].x);
						let v228 = (((v219 * v219) + (v220 * v220)) + (v221 * v221));
						let v229 = max((1f - v228), 0f);
						let v230 = (v54 * ((v52 * bitcast<f32>(v223.x)) - (v29 * v227)));
						let v231 = (v54 * ((v52 * bitcast<f32>(v223.y)) - (v30 * v227)));
						let v232 = (v54 * ((v52 * bitcast<f32>(v223.z)) - (v31 * v227)));
						let v233 = ((v229 * (v55 * ((v52 * bitcast<f32>(v223.w)) + (v32 * v227)))) + (((v221 * v232) + ((v219 * v230) + (v220 * v231))) * 4f));
						let v234 = bitcast<f32>(materials_[v226].z);
						let v235 = (v234 - v56);
						let v236 = (v229 * (1f - (v57 * (min((v234 + 1f), 1f) * min((v235 * v235), 1f)))));
						let v237 = ((v193 + (v216 * ((v199 * v213) - (v209 * v210)))) + (v236 * ((v219 * v233) - (v229 * v230))));
						let v238 = ((v194 + (v216 * ((v200 * v213) - (v209 * v211)))) + (v236 * ((v220 * v233) - (v229 * v231))));
						let v239 = ((v195 + (v216 * ((v201 * v213) - (v209 * v212)))) + (v236 * ((v221 * v233) - (v229 * v232))));
						let v240 = ((v196 + max((1f - (v208 * 13.444445f)), 0f)) + max((1f - (v228 * 13.444445f)), 0f));
						if (v81 == v59) {
							v72 = v237;
							v73 = v238;
							v74 = v239;
							v75 = v240;
							break;
						}
						else {
							v61 = v100;
							v62 = v101;
							v63 = v102;
							v64 = v103;
							v65 = v99;
							v66 = (v81 + 1u);
							v67 = v104;
							v68 = v237;
							v69 = v238;
							v70 = v239;
							v71 = v240;
							continue;
						}
					}
					v46 = ((v58 * 6u) + 6u);
					v47 = (v72 * 0.45454544f);
					v48 = (v73 * 0.45454544f);
					v49 = (v74 * 0.45454544f);
					v50 = v75;
				}
				let v241 = ((v50 + (1f - f32((v46 - v33)))) > 1f);
				let v242 = bitcast<f32>(signature_[19u].x);
				let v243 = (v17 * 3.2f);
				var v244 = 0u;
				if (signature_[8u].z != 0u) {
					let v245 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v246 = bitcast<f32>(signature_[6u].z);
					let v247 = bitcast<f32>(signature_[6u].w);
					let v248 = bitcast<f32>(signature_[7u].x);
					let v249 = (((v246 * v246) + (v247 * v247)) + (v248 * v248));
					var v250 = f32();
					var v251 = f32();
					var v252 = f32();
					var v253 = f32();
					var v254 = f32();
					var v255 = f32();
					var v256 = f32();
					var v257 = f32();
					var v258 = f32();
					var v259 = true;
					if (!((abs(v245) * v249) < 1e-20f)) {
						let v260 = sqrt(v249);
						let v261 = (v260 * (-v245));
						let v262 = (1f / v260);
						let v263 = (v246 * v262);
						let v264 = (v247 * v262);
						let v265 = (v248 * v262);
						let v266 = (abs(v261) < 0.03f);
						var v267 = f32();
						var v268 = true;
						if (!v266) {
							v267 = sin(v261);
							v268 = false;
						}
						var v269 = v267;
						if v268 {
							v269 = (v261 * (1f - ((v261 * v261) / 6f)));
						}
						let v270 = select((1f - cos(v261)), (v261 * (v269 * 0.5f)), v266);
						let v271 = bitcast<f32>(signature_[2u].w);
						let v272 = bitcast<f32>(signature_[3u].x);
						let v273 = bitcast<f32>(signature_[3u].y);
						let v274 = ((v264 * v273) - (v265 * v272));
						let v275 = ((v265 * v271) - (v263 * v273));
						let v276 = ((v263 * v272) - (v264 * v271));
						let v277 = bitcast<f32>(signature_[3u].z);
						let v278 = bitcast<f32>(signature_[3u].w);
						let v279 = bitcast<f32>(signature_[4u].x);
						let v280 = ((v264 * v279) - (v265 * v278));
						let v281 = ((v265 * v277) - (v263 * v279));
						let v282 = ((v263 * v278) - (v264 * v277));
						let v283 = bitcast<f32>(signature_[4u].y);
						let v284 = bitcast<f32>(signature_[4u].z);
						let v285 = bitcast<f32>(signature_[4u].w);
						let v286 = ((v264 * v285) - (v265 * v284));
						let v287 = ((v265 * v283) - (v263 * v285));
						let v288 = ((v263 * v284) - (v264 * v283));
						v250 = ((v285 + (v269 * v288)) + (v270 * ((v263 * v287) - (v264 * v286))));
						v251 = ((v284 + (v269 * v287)) + (v270 * ((v265 * v286) - (v263 * v288))));
						v252 = ((v283 + (v269 * v286)) + (v270 * ((v264 * v288) - (v265 * v287))));
						v253 = ((v279 + (v269 * v282)) + (v270 * ((v263 * v281) - (v264 * v280))));
						v254 = ((v278 + (v269 * v281)) + (v270 * ((v265 * v280) - (v263 * v282))));
						v255 = ((v277 + (v269 * v280)) + (v270 * ((v264 * v282) - (v265 * v281))));
						v256 = ((v271 + (v269 * v274)) + (v270 * ((v264 * v276) - (v265 * v275))));
						v257 = ((v272 + (v269 * v275)) + (v270 * ((v265 * v274) - (v263 * v276))));
						v258 = ((v273 + (v269 * v276)) + (v270 * ((v263 * v275) - (v264 * v274))));
						v259 = false;
					}
					var v289 = v258;
					var v290 = v257;
					var v291 = v256;
					var v292 = v255;
					var v293 = v254;
					var v294 = v253;
					var v295 = v252;
					var v296 = v251;
					var v297 = v250;
					if v259 {
						v289 = bitcast<f32>(signature_[3u].y);
						v290 = bitcast<f32>(signature_[3u].x);
						v291 = bitcast<f32>(signature_[2u].w);
						v292 = bitcast<f32>(signature_[3u].z);
						v293 = bitcast<f32>(signature_[3u].w);
						v294 = bitcast<f32>(signature_[4u].x);
						v295 = bitcast<f32>(signature_[4u].y);
						v296 = bitcast<f32>(signature_[4u].z);
						v297 = bitcast<f32>(signature_[4u].w);
					}
					let v298 = (v23 - (bitcast<f32>(signature_[5u].x) - (v245 * bitcast<f32>(signature_[5u].w))));
					let v299 = (v24 - (bitcast<f32>(signature_[5u].y) - (v245 * bitcast<f32>(signature_[6u].x))));
					let v300 = (v25 - (bitcast<f32>(signature_[5u].z) - (v245 * bitcast<f32>(signature_[6u].y))));
					let v301 = (((v291 * v298) + (v290 * v299)) + (v289 * v300));
					let v302 = (((v292 * v298) + (v293 * v299)) + (v294 * v300));
					let v303 = (((v295 * v298) + (v296 * v299)) + (v297 * v300));
					let v304 = (bitcast<f32>(signature_[7u].y) - v243);
					let v305 = (bitcast<f32>(signature_[7u].z) - v243);
					let v306 = (bitcast<f32>(signature_[7u].w) - v243);
					var v307 = 0u;
					if (max(max((abs(v301) - v304), (abs(v302) - v305)), (abs(v303) - v306)) > 0f) {
						let v308 = ((((select(0u, 2u, (v302 > v305)) | u32((v302 < (-v305)))) << 2u) | (select(0u, 2u, (v301 > v304)) | u32((v301 < (-v304))))) | ((select(0u, 2u, (v303 > v306)) | u32((v303 < (-v306)))) << 4u));
						v307 = v308;
					}
					v244 = v307;
				}
				let v309 = signature_[21u].z;
				var v310 = 0u;
				var v311 = 0u;
				var v312 = 0u;
				if (signature_[21u].w != 0u) {
					let v313 = signature_[22u].x;
					let v314 = v313 + v6 * 2u;
					let v315 = v309 * 2u + v6;
					let v316 = nearby_[v315];
					v310 = (vec2u(v316.x, v316.y).x & 15u);
					v311 = v40;
					v312 = v314;
				}
				var v317 = 0f;
				var v318 = 0f;
				var v319 = 0f;
				if ((v310 | v244) != 0u) {
					var v320 = 0u;
					if (v244 != 0u) {
						let v321 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v322 = bitcast<f32>(signature_[6u].z);
						let v323 = bitcast<f32>(signature_[6u].w);
						let v324 = bitcast<f32>(signature_[7u].x);
						let v325 = (((v322 * v322) + (v323 * v323)) + (v324 * v324));
						var v326 = f32();
						var v327 = f32();
						var v328 = f32();
						var v329 = f32();
						var v330 = f32();
						var v331 = f32();
						var v332 = f32();
						var v333 = f32();
						var v334 = f32();
						var v335 = true;
						if (!((abs(v321) * v325) < 1e-20f)) {
							let v336 = sqrt(v325);
							let v337 = (v336 * (-v321));
							let v338 = (1f / v336);
							let v339 = (v322 * v338);
							let v340 = (v323 * v338);
							let v341 = (v324 * v338);
							let v342 = (abs(v337) < 0.03f);
							var v343 = f32();
							var v344 = true;
							if (!v342) {
								v343 = sin(v337);
								v344 = false;
							}
							var v345 = v343;
							if v344 {
								v345 = (v337 * (1f - ((v337 * v337) / 6f)));
							}
							let v346 = select((1f - cos(v337)), (v337 * (v345 * 0.5f)), v342);
							let v347 = bitcast<f32>(signature_[2u].w);
							let v348 = bitcast<f32>(signature_[3u].x);
							let v349 = bitcast<f32>(signature_[3u].y);
							let v350 = ((v340 * v349) - (v341 * v348));
							let v351 = ((v341 * v347) - (v339 * v349));
							let v352 = ((v339 * v348) - (v340 * v347));
							let v353 = bitcast<f32>(signature_[3u].z);
							let v354 = bitcast<f32>(signature_[3u].w);
							let v355 = bitcast<f32>(signature_[4u].x);
							let v356 = ((v340 * v355) - (v341 * v354));
							let v357 = ((v341 * v353) - (v339 * v355));
							let v358 = ((v339 * v354) - (v340 * v353));
							let v359 = bitcast<f32>(signature_[4u].y);
							let v360 = bitcast<f32>(signature_[4u].z);
							let v361 = bitcast<f32>(signature_[4u].w);
							let v362 = ((v340 * v361) - (v341 * v360));
							let v363 = ((v341 * v359) - (v339 * v361));
							let v364 = ((v339 * v360) - (v340 * v359));
							v326 = ((v361 + (v345 * v364)) + (v346 * ((v339 * v363) - (v340 * v362))));
							v327 = ((v360 + (v345 * v363)) + (v346 * ((v341 * v362) - (v339 * v364))));
							v328 = ((v359 + (v345 * v362)) + (v346 * ((v340 * v364) - (v341 * v363))));
							v329 = ((v355 + (v345 * v358)) + (v346 * ((v339 * v357) - (v340 * v356))));
							v330 = ((v354 + (v345 * v357)) + (v346 * ((v341 * v356) - (v339 * v358))));
							v331 = ((v353 + (v345 * v356)) + (v346 * ((v340 * v358) - (v341 * v357))));
							v332 = ((v347 + (v345 * v350)) + (v346 * ((v340 * v352) - (v341 * v351))));
							v333 = ((v348 + (v345 * v351)) + (v346 * ((v341 * v350) - (v339 * v352))));
							v334 = ((v349 + (v345 * v352)) + (v346 * ((v339 * v351) - (v340 * v350))));
							v335 = false;
						}
						var v365 = v334;
						var v366 = v333;
						var v367 = v332;
						var v368 = v331;
						var v369 = v330;
						var v370 = v329;
						var v371 = v328;
						var v372 = v327;
						var v373 = v326;
						if v335 {
							v365 = bitcast<f32>(signature_[3u].y);
							v366 = bitcast<f32>(signature_[3u].x);
							v367 = bitcast<f32>(signature_[2u].w);
							v368 = bitcast<f32>(signature_[3u].z);
							v369 = bitcast<f32>(signature_[3u].w);
							v370 = bitcast<f32>(signature_[4u].x);
							v371 = bitcast<f32>(signature_[4u].y);
							v372 = bitcast<f32>(signature_[4u].z);
							v373 = bitcast<f32>(signature_[4u].w);
						}
						let v374 = (v23 - (bitcast<f32>(signature_[5u].x) - (v321 * bitcast<f32>(signature_[5u].w))));
						let v375 = (v24 - (bitcast<f32>(signature_[5u].y) - (v321 * bitcast<f32>(signature_[6u].x))));
						let v376 = (v25 - (bitcast<f32>(signature_[5u].z) - (v321 * bitcast<f32>(signature_[6u].y))));
						let v377 = (((v367 * v374) + (v366 * v375)) + (v365 * v376));
						let v378 = (((v368 * v374) + (v369 * v375)) + (v370 * v376));
						let v379 = (((v371 * v374) + (v372 * v375)) + (v373 * v376));
						let v380 = bitcast<f32>(signature_[7u].y);
						let v381 = bitcast<f32>(signature_[7u].z);
						let v382 = bitcast<f32>(signature_[7u].w);
						var v383 = v244;
						var v384 = 0u;
						var v385 = u32();
						loop {
							let v386 = v383;
							let v387 = v384;
							let v388 = countTrailingZeros(v386);
							let v389 = select(0f, 1f, (v388 < 2u));
							let v390 = select(0f, 1f, ((v388 & 30u) == 2u));
							let v391 = select(0f, 1f, (v388 > 3u));
							let v392 = ((v388 & 1u) == 0u);
							let v393 = select((-v391), v391, v392);
							let v394 = select((-v390), v390, v392);
							let v395 = select((-v389), v389, v392);
							let v396 = (((v382 * v391) + ((v380 * v389) + (v381 * v390))) + ((v379 * v393) + ((v377 * v395) + (v378 * v394))));
							let v397 = ((v371 * v393) + ((v367 * v395) + (v368 * v394)));
							let v398 = ((v372 * v393) + ((v366 * v395) + (v369 * v394)));
							let v399 = ((v373 * v393) + ((v365 * v395) + (v370 * v394)));
							var v400 = 0u;
							if (v387 != 0u) {
								var v401 = v387;
								var v402 = u32();
								loop {
									let v403 = v401;
									let v404 = (v403 + 4294967295u);
									let v405 = v404 * 2u;
									let v406 = stack[v405 * 4u + 4u];
									var v407 = v403;
									var v408 = true;
									if (bitcast<f32>(v406) > v396) {
										if (v403 < 5u) {
											let v409 = v403 * 2u;
											let v410 = stack[v405 * 4u + 1u];
											let v411 = stack[v405 * 4u + 2u];
											let v412 = stack[v405 * 4u + 3u];
											let v413 = stack[v405 * 4u + 4u];
											let v414 = stack[v405 * 4u + 5u];
											let v415 = stack[v405 * 4u + 6u];
											let v416 = stack[v405 * 4u + 7u];
											let v417 = stack[v405 * 4u + 8u];
											stack[v409 * 4u + 1u] = v410;
											stack[v409 * 4u + 2u] = v411;
											stack[v409 * 4u + 3u] = v412;
											stack[v409 * 4u + 4u] = v413;
											stack[v409 * 4u + 5u] = v414;
											stack[v409 * 4u + 6u] = v415;
											stack[v409 * 4u + 7u] = v416;
											stack[v409 * 4u + 8u] = v417;
										}
										v407 = 0u;
										v408 = (v404 == 0u);
									}
									if v408 {
										v402 = v407;
										break;
									}
									else {
										v401 = v404;
										continue;
									}
								}
								v400 = v402;
							}
							if (v400 < 5u) {
								let v418 = v400 * 2u;
								stack[v418 * 4u + 1u] = bitcast<u32>(v397);
								stack[v418 * 4u + 2u] = bitcast<u32>(v398);
								stack[v418 * 4u + 3u] = bitcast<u32>(v399);
								stack[v418 * 4u + 4u] = bitcast<u32>(v396);
								stack[v418 * 4u + 5u] = 1065353216u;
								stack[v418 * 4u + 6u] = 4294967295u;
								stack[v418 * 4u + 7u] = 0u;
								stack[v418 * 4u + 8u] = 2137108966u;
							}
							let v419 = (min(v387, 4u) + 1u);
							let v420 = ((v386 + 4294967295u) & v386);
							if (v420 == 0u) {
								v385 = v419;
								break;
							}
							else {
								v383 = v420;
								v384 = v419;
								continue;
							}
						}
						v320 = v385;
					}
					var v421 = v320;
					if (v310 != 0u) {
						let v422 = (v310 != 1u);
						let v423 = signature_[13u].x;
						var v424 = 0u;
						var v425 = v320;
						var v426 = u32();
						loop {
							let v427 = v424;
							let v428 = v425;
							let v429 = v312 + (v427 * v311) * 2u;
							let v430 = contacts_[v429];
							let v431 = bitcast<f32>(v430.x);
							let v432 = bitcast<f32>(v430.y);
							let v433 = bitcast<f32>(v430.z);
							let v434 = bitcast<f32>(v430.w);
							let v435 = contacts_[v429 + 1u];
							let v436 = bitcast<f32>(v435.x);
							let v437 = bitcast<f32>(v435.y);
							let v438 = bitcast<f32>(v435.z);
							let v439 = (v435.w & 4095u);
							var v440 = 0f;
							if v422 {
								let v441 = v423 + v439 * 27u;
								let v442 = colliders_[v441 + 26u];
								v440 = ((bitcast<f32>(v442.y) + bitcast<f32>(v442.z)) + bitcast<f32>(v442.w));
							}
							let v443 = (v435.w >> 12u);
							let v444 = (((v436 * v436) + (v437 * v437)) + (v438 * v438));
							let v445 = (v444 > 0f);
							let v446 = (((v431 * v436) + (v432 * v437)) + (v433 * v438));
							let v447 = ((v446 < 0f) & ((v446 * v446) > (v444 * 0.85f)));
							let v448 = select(3e+38f, v440, (v440 > 0f));
							var v449 = 0u;
							if (v428 != 0u) {
								var v450 = v428;
								var v451 = u32();
								loop {
									let v452 = v450;
									let v453 = (v452 + 4294967295u);
									let v454 = v453 * 2u;
									let v455 = stack[v454 * 4u + 4u];
									var v456 = v452;
									var v457 = true;
									if (bitcast<f32>(v455) > v434) {
										if (v452 < 5u) {
											let v458 = v452 * 2u;
											let v459 = stack[v454 * 4u + 1u];
											let v460 = stack[v454 * 4u + 2u];
											let v461 = stack[v454 * 4u + 3u];
											let v462 = stack[v454 * 4u + 4u];
											let v463 = stack[v454 * 4u + 5u];
											let v464 = stack[v454 * 4u + 6u];
											let v465 = stack[v454 * 4u + 7u];
											let v466 = stack[v454 * 4u + 8u];
											stack[v458 * 4u + 1u] = v459;
											stack[v458 * 4u + 2u] = v460;
											stack[v458 * 4u + 3u] = v461;
											stack[v458 * 4u + 4u] = v462;
											stack[v458 * 4u + 5u] = v463;
											stack[v458 * 4u + 6u] = v464;
											stack[v458 * 4u + 7u] = v465;
											stack[v458 * 4u + 8u] = v466;
										}
										v456 = 0u;
										v457 = (v453 == 0u);
									}
									if v457 {
										v451 = v456;
										break;
									}
									else {
										v450 = v453;
										continue;
									}
								}
								v449 = v451;
							}
							if (v449 < 5u) {
								let v467 = v449 * 2u;
								stack[v467 * 4u + 1u] = bitcast<u32>(v431);
								stack[v467 * 4u + 2u] = bitcast<u32>(v432);
								stack[v467 * 4u + 3u] = bitcast<u32>(v433);
								stack[v467 * 4u + 4u] = bitcast<u32>(v434);
								stack[v467 * 4u + 5u] = 1065353216u;
								stack[v467 * 4u + 6u] = v439;
								stack[v467 * 4u + 7u] = ((select(0u, 1048576u, v445) | v443) | select(0u, 2097152u, v447));
								stack[v467 * 4u + 8u] = bitcast<u32>(v448);
							}
							let v468 = (min(v428, 4u) + 1u);
							let v469 = (v427 + 1u);
							if (v469 == v310) {
								v426 = v468;
								break;
							}
							else {
								v424 = v469;
								v425 = v468;
								continue;
							}
						}
						v421 = v426;
					}
					let v470 = (v421 > 1u);
					if ((v310 != 0u) & v470) {
						var v471 = 0u;
						loop {
							let v472 = v471;
							let v473 = v472 * 2u;
							let v474 = stack[v473 * 4u + 4u];
							stack[v472 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v474));
							let v475 = stack[v473 * 4u + 1u];
							let v476 = stack[v473 * 4u + 2u];
							let v477 = stack[v473 * 4u + 3u];
							stack[v472 * 4u + 42u] = v475;
							stack[v472 * 4u + 43u] = v476;
							stack[v472 * 4u + 44u] = v477;
							let v478 = (v472 + 1u);
							if (v478 == v421) {
								break;
							}
							else {
								v471 = v478;
								continue;
							}
						}
						let v479 = stack[41u];
						let v480 = bitcast<f32>(v479);
						var v481 = 0u;
						loop {
							let v482 = v481;
							let v483 = stack[v482 * 4u + 41u];
							let v484 = stack[v482 * 4u + 42u];
							let v485 = bitcast<f32>(v484);
							let v486 = stack[v482 * 4u + 43u];
							let v487 = bitcast<f32>(v486);
							let v488 = stack[v482 * 4u + 44u];
							let v489 = bitcast<f32>(v488);
							var v490 = v489;
							var v491 = v487;
							var v492 = v485;
							var v493 = bitcast<f32>(v483);
							var v494 = 0u;
							var v495 = f32();
							var v496 = f32();
							var v497 = f32();
							var v498 = f32();
							loop {
								let v499 = v490;
								let v500 = v491;
								let v501 = v492;
								let v502 = v493;
								let v503 = v494;
								let v504 = stack[v503 * 4u + 42u];
								let v505 = bitcast<f32>(v504);
								let v506 = stack[v503 * 4u + 43u];
								let v507 = bitcast<f32>(v506);
								let v508 = stack[v503 * 4u + 44u];
								let v509 = bitcast<f32>(v508);
								let v510 = min(max((((((v485 * v505) + (v487 * v507)) + (v489 * v509)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v511 = v502;
								var v512 = v501;
								var v513 = v500;
								var v514 = v499;
								if (!((v503 == v482) | (v510 == 0f))) {
									let v515 = stack[v503 * 4u + 41u];
									let v516 = bitcast<f32>(v515);
									let v517 = (max((v480 * (1f - (((v501 * v505) + (v500 * v507)) + (v499 * v509)))), 0f) + 1e-09f);
									let v518 = min(max(((((v502 - v516) * 0.5f) / v517) + 0.5f), 0f), 1f);
									let v519 = (v510 * v518);
									let v520 = (v501 + ((v505 - v501) * v519));
									let v521 = (v500 + ((v507 - v500) * v519));
									let v522 = (v499 + ((v509 - v499) * v519));
									let v523 = inverseSqrt((((v522 * v522) + ((v520 * v520) + (v521 * v521))) + 1e-30f));
									v511 = (v502 + (v519 * ((v516 - v502) - (v517 * (1f - v518)))));
									v512 = (v523 * v520);
									v513 = (v523 * v521);
									v514 = (v523 * v522);
								}
								let v524 = (v503 + 1u);
								if (v524 == v421) {
									v495 = v511;
									v496 = v512;
									v497 = v513;
									v498 = v514;
									break;
								}
								else {
									v490 = v514;
									v491 = v513;
									v492 = v512;
									v493 = v511;
									v494 = v524;
									continue;
								}
							}
							let v525 = v482 * 2u;
							stack[v525 * 4u + 4u] = bitcast<u32>(v495);
							stack[v525 * 4u + 1u] = bitcast<u32>(v496);
							stack[v525 * 4u + 2u] = bitcast<u32>(v497);
							stack[v525 * 4u + 3u] = bitcast<u32>(v498);
							let v526 = (v482 + 1u);
							if (v526 == v421) {
								break;
							}
							else {
								v481 = v526;
								continue;
							}
						}
					}
					if v470 {
						var v527 = 1u;
						loop {
							let v528 = v527;
							let v529 = v528 * 2u;
							let v530 = stack[v529 * 4u + 5u];
							let v531 = stack[v529 * 4u + 1u];
							let v532 = bitcast<f32>(v531);
							let v533 = stack[v529 * 4u + 2u];
							let v534 = bitcast<f32>(v533);
							let v535 = stack[v529 * 4u + 3u];
							let v536 = bitcast<f32>(v535);
							var v537 = bitcast<f32>(v530);
							var v538 = 0u;
							var v539 = f32();
							loop {
								let v540 = v537;
								let v541 = v538;
								let v542 = v541 * 2u;
								let v543 = stack[v542 * 4u + 1u];
								let v544 = stack[v542 * 4u + 2u];
								let v545 = stack[v542 * 4u + 3u];
								let v546 = (v540 * (1f - min(max((((((v532 * bitcast<f32>(v543)) + (v534 * bitcast<f32>(v544))) + (v536 * bitcast<f32>(v545))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v547 = (v541 + 1u);
								if (v547 == v528) {
									v539 = v546;
									break;
								}
								else {
									v537 = v546;
									v538 = v547;
									continue;
								}
							}
							stack[v529 * 4u + 5u] = bitcast<u32>(v539);
							let v548 = (v528 + 1u);
							if (v548 == v421) {
								break;
							}
							else {
								v527 = v548;
								continue;
							}
						}
					}
					var v549 = 0f;
					var v550 = 0f;
					var v551 = 0f;
					if (v421 != 0u) {
						let v552 = ((v32 * 3.3f) * select(0.23746471f, 0.2223727f, (signature_[2u].z == 0u)));
						let v553 = (v242 * (bitcast<f32>(signature_[18u].w) / (v18 * v18)));
						let v554 = signature_[13u].x;
						let v555 = signature_[15u].x;
						var v556 = 0u;
						var v557 = 0f;
						var v558 = 0f;
						var v559 = 0f;
						var v560 = f32();
						var v561 = f32();
						var v562 = f32();
						loop {
							let v563 = v556;
							let v564 = v557;
							let v565 = v558;
							let v566 = v559;
							let v567 = v563 * 2u;
							let v568 = stack[v567 * 4u + 1u];
							let v569 = bitcast<f32>(v568);
							let v570 = stack[v567 * 4u + 2u];
							let v571 = bitcast<f32>(v570);
							let v572 = stack[v567 * 4u + 3u];
							let v573 = bitcast<f32>(v572);
							let v574 = stack[v567 * 4u + 4u];
							let v575 = stack[v567 * 4u + 5u];
							let v576 = stack[v567 * 4u + 6u];
							let v577 = min(max(((1.25f - ((bitcast<f32>(v574) * 0.5f) / v17)) * 1.3333334f), 0f), 1f);
							let v578 = (((v552 + ((((v29 * v569) + (v30 * v571)) + (v31 * v573)) * 0.3f)) * 4f) + (((bitcast<f32>(materials_[v16 + 1u].w) * bitcast<f32>(materials_[v16 + 1u].z)) * 6f) * (1f - v577)));
							let v579 = (((bitcast<f32>(v575) * (-1.3333334f)) * v577) * v578);
							let v580 = (v569 * v579);
							let v581 = (v571 * v579);
							let v582 = (v573 * v579);
							let v583 = (v564 + v580);
							let v584 = (v565 + v581);
							let v585 = (v566 + v582);
							let v586 = (v553 * v580);
							let v587 = (v553 * v581);
							let v588 = (v553 * v582);
							if (v576 != 4294967295u) {
								let v589 = v554 + v576 * 27u;
								let v590 = colliders_[v589 + 24u];
								let v591 = bitcast<f32>(v590.z);
								if (!(v591 == 0f)) {
									if (!(((v588 * v588) + ((v586 * v586) + (v587 * v587))) == 0f)) {
										let v592 = colliders_[v589 + 21u];
										let v593 = colliders_[v589 + 22u];
										let v594 = (v23 - bitcast<f32>(v592.w));
										let v595 = (v24 - bitcast<f32>(v593.x));
										let v596 = (v25 - bitcast<f32>(v593.y));
										let v597 = (1f / v591);
										let v598 = (v597 * ((v587 * v596) - (v588 * v595)));
										let v599 = (v597 * ((v588 * v594) - (v586 * v596)));
										let v600 = (v597 * ((v586 * v595) - (v587 * v594)));
										let v601 = v555 * 2u + v576 * 31u;
										let v602 = wide_from_float(min(max((v586 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v603 = u32(atomicAdd(&impulse_sums_[v601 * 2u], u32(v602.x)));
										let v604 = (u32((v603 > (v602.x ^ 4294967295u))) + vec2u(v602.y >> 0u, 0u).x);
										if (v604 != 0u) {
											atomicAdd(&impulse_sums_[v601 * 2u + 1u], u32(v604));
										}
										let v605 = wide_from_float(min(max((v587 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v606 = u32(atomicAdd(&impulse_sums_[v601 * 2u + 2u], u32(v605.x)));
										let v607 = (u32((v606 > (v605.x ^ 4294967295u))) + vec2u(v605.y >> 0u, 0u).x);
										if (v607 != 0u) {
											atomicAdd(&impulse_sums_[v601 * 2u + 3u], u32(v607));
										}
										let v608 = wide_from_float(min(max((v588 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v609 = u32(atomicAdd(&impulse_sums_[v601 * 2u + 4u], u32(v608.x)));
										let v610 = (u32((v609 > (v608.x ^ 4294967295u))) + vec2u(v608.y >> 0u, 0u).x);
										if (v610 != 0u) {
											atomicAdd(&impulse_sums_[v601 * 2u + 5u], u32(v610));
										}
										let v611 = wide_from_float(min(max((v598 * 16777216f), (-1e+15f)), 1e+15f));
										let v612 = u32(atomicAdd(&impulse_sums_[v601 * 2u + 6u], u32(v611.x)));
										let v613 = (u32((v612 > (v611.x ^ 4294967295u))) + vec2u(v611.y >> 0u, 0u).x);
										if (v613 != 0u) {
											atomicAdd(&impulse_sums_[v601 * 2u + 7u], u32(v613));
										}
										let v614 = wide_from_float(min(max((v599 * 16777216f), (-1e+15f)), 1e+15f));
										let v615 = u32(atomicAdd(&impulse_sums_[v601 * 2u + 8u], u32(v614.x)));
										let v616 = (u32((v615 > (v614.x ^ 4294967295u))) + vec2u(v614.y >> 0u, 0u).x);
										if (v616 != 0u) {
											atomicAdd(&impulse_sums_[v601 * 2u + 9u], u32(v616));
										}
										let v617 = wide_from_float(min(max((v600 * 16777216f), (-1e+15f)), 1e+15f));
										let v618 = u32(atomicAdd(&impulse_sums_[v601 * 2u + 10u], u32(v617.x)));
										let v619 = (u32((v618 > (v617.x ^ 4294967295u))) + vec2u(v617.y >> 0u, 0u).x);
										if (v619 != 0u) {
											atomicAdd(&impulse_sums_[v601 * 2u + 11u], u32(v619));
										}
									}
								}
							}
							let v620 = (v563 + 1u);
							if (v620 == v421) {
								v560 = v583;
								v561 = v584;
								v562 = v585;
								break;
							}
							else {
								v556 = v620;
								v557 = v583;
								v558 = v584;
								v559 = v585;
								continue;
							}
						}
						v549 = v560;
						v550 = v561;
						v551 = v562;
					}
					v317 = v549;
					v318 = v550;
					v319 = v551;
				}
				let v621 = (bitcast<f32>(signature_[18u].w) / (v18 * v18));
				let v622 = ((v47 + v317) * v621);
				let v623 = ((v48 + v318) * v621);
				let v624 = ((v49 + v319) * v621);
				var v625 = v622;
				var v626 = v623;
				var v627 = v624;
				if v241 {
					var v628 = v624;
					var v629 = v623;
					var v630 = v622;
					if (materials_[v16 + 4u].x == 0u) {
						let v631 = (0.5f / v17);
						let v632 = neighbor_count_[v10];
						let v633 = (v632 & 1073741823u);
						var v634 = 0f;
						var v635 = 0f;
						var v636 = 0f;
						if ((v632 != 4294967295u) & (v633 != 0u)) {
							let v637 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v638 = v34 * 4u + v6;
							var v639 = 0u;
							var v640 = 0u;
							var v641 = 0u;
							var v642 = 0u;
							var v643 = 0u;
							var v644 = 0u;
							var v645 = 0u;
							var v646 = 0f;
							var v647 = 0f;
							var v648 = 0f;
							var v649 = f32();
							var v650 = f32();
							var v651 = f32();
							loop {
								let v652 = v639;
								let v653 = v640;
								let v654 = v641;
								let v655 = v642;
								let v656 = v643;
								let v657 = v644;
								let v658 = v645;
								let v659 = v646;
								let v660 = v647;
								let v661 = v648;
								let v662 = (v658 / 6u);
								var v663 = v657;
								var v664 = v656;
								var v665 = v655;
								var v666 = v654;
								var v667 = v653;
								var v668 = v652;
								if ((v662 * 4294967290u) == (0u - v658)) {
									let v669 = v35 + (v662 * v40);
									let v670 = neighbors_[v669 * 4u];
									let v671 = neighbors_[v669 * 4u + 1u];
									let v672 = neighbors_[v669 * 4u + 2u];
									let v673 = neighbors_[v669 * 4u + 3u];
									var v674 = 0u;
									if v41 {
										let v675 = v638 + ((v662 + v637) * v40);
										let v676 = neighbors_[v675];
										v674 = v676;
									}
									let v677 = (v670 & 2097151u);
									let v678 = (rotate_in(v671, v670, 11u) & 2097151u);
									let v679 = (v671 >> 10u);
									let v680 = (v672 & 2097151u);
									let v681 = (rotate_in(v673, v672, 11u) & 2097151u);
									let v682 = (v673 >> 10u);
									var v683 = v682;
									var v684 = v681;
									var v685 = v680;
									var v686 = v679;
									var v687 = v678;
									var v688 = v677;
									if (v674 != 0u) {
										v683 = (((v674 << 1u) & 31457280u) | v682);
										v684 = (((v674 << 5u) & 31457280u) | v681);
										v685 = (((v674 << 9u) & 31457280u) | v680);
										v686 = (((v674 << 13u) & 31457280u) | v679);
										v687 = (((v674 << 17u) & 31457280u) | v678);
										v688 = (((v674 << 21u) & 31457280u) | v677);
									}
									v663 = v683;
									v664 = v684;
									v665 = v685;
									v666 = v686;
									v667 = v687;
									v668 = v688;
								}
								let v689 = v20 + v668;
								let v690 = point_[v689];
								let v691 = (v631 * (bitcast<f32>(v690.x) - v23));
								let v692 = (v631 * (bitcast<f32>(v690.y) - v24));
								let v693 = (v631 * (bitcast<f32>(v690.z) - v25));
								let v694 = sqrt((((v691 * v691) + (v692 * v692)) + (v693 * v693)));
								var v695 = v661;
								var v696 = v660;
								var v697 = v659;
								if (!(v694 >= 0.6f)) {
									let v698 = v12 + v668;
									let v699 = motion_[v698];
									let v700 = v15 + ((v699.w >> 24u) & 15u) * 6u;
									var v701 = v659;
									var v702 = v660;
									var v703 = v661;
									if (materials_[v700 + 4u].x == 0u) {
										var v704 = f32();
										var v705 = f32();
										var v706 = f32();
										var v707 = true;
										if (!(v694 > 1e-06f)) {
											let v708 = min(v22.w, v690.w);
											let v709 = (((v708 >> 16u) ^ v708) * 2246822507u);
											let v710 = (((v709 >> 13u) ^ v709) * 3266489909u);
											let v711 = ((max(v22.w, v690.w) + 2654435769u) + ((v710 >> 16u) ^ v710));
											let v712 = (((v711 >> 16u) ^ v711) * 2246822507u);
											let v713 = (((v712 >> 13u) ^ v712) * 3266489909u);
											let v714 = ((v713 >> 16u) ^ v713);
											let v715 = ((f32((v714 & 1023u)) + (-511.5f)) * 0.001953125f);
											let v716 = ((f32(((v714 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
											let v717 = ((f32(((v713 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
											let v718 = inverseSqrt(((v717 * v717) + ((v715 * v715) + (v716 * v716))));
											let v719 = select((-v718), v718, (v22.w < v690.w));
											v704 = (v717 * v719);
											v705 = (v716 * v719);
											v706 = (v715 * v719);
											v707 = false;
										}
										var v720 = v706;
										var v721 = v705;
										var v722 = v704;
										if v707 {
											let v723 = (1f / v694);
											v720 = (v691 * v723);
											v721 = (v692 * v723);
											v722 = (v693 * v723);
										}
										let v724 = (0.6f - v694);
										v701 = (v659 - (v724 * v720));
										v702 = (v660 - (v724 * v721));
										v703 = (v661 - (v724 * v722));
									}
									v695 = v703;
									v696 = v702;
									v697 = v701;
								}
								let v725 = (v658 + 1u);
								if (v725 == v633) {
									v649 = v695;
									v650 = v696;
									v651 = v697;
									break;
								}
								else {
									v639 = v667;
									v640 = v666;
									v641 = v665;
									v642 = v664;
									v643 = v663;
									v644 = v6;
									v645 = v725;
									v646 = v697;
									v647 = v696;
									v648 = v695;
									continue;
								}
							}
							v634 = v651;
							v635 = v650;
							v636 = v649;
						}
						let v726 = ((v636 * v636) + ((v635 * v635) + (v634 * v634)));
						var v727 = v634;
						var v728 = v635;
						var v729 = v636;
						if (v726 > 0.36723602f) {
							let v730 = (inverseSqrt(v726) * 0.606f);
							v727 = (v634 * v730);
							v728 = (v635 * v730);
							v729 = (v636 * v730);
						}
						let v731 = (v18 * min((0.1f / (v242 * v242)), 2e+02f));
						v628 = (v624 + (v731 * v729));
						v629 = (v623 + (v731 * v728));
						v630 = (v622 + (v731 * v727));
					}
					v625 = v630;
					v626 = v629;
					v627 = v628;
				}
				let v732 = (v242 / bitcast<f32>(materials_[v16 + 1u].x));
				let v733 = motion_[v13];
				motion_[v13].x = bitcast<u32>((bitcast<f32>(v733.x) + (v625 * v732)));
				motion_[v13].y = bitcast<u32>(((v626 * v732) + bitcast<f32>(v733.y)));
				motion_[v13].z = bitcast<u32>(((v627 * v732) + bitcast<f32>(v733.z)));
			}
		}
	}
}
