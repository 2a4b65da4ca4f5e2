@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(27) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(28) var<storage, read_write> splash_: array<atomic<u32>>;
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
			if (signature_[14u].z != 0u) {
				let v9 = signature_[12u].z;
				let v10 = v9 + v6;
				let v11 = motion_[v10];
				let v12 = bitcast<f32>(v11.x);
				let v13 = bitcast<f32>(v11.y);
				let v14 = bitcast<f32>(v11.z);
				let v15 = signature_[11u].z;
				let v16 = v15 + ((v11.w >> 24u) & 15u) * 6u;
				var v17 = 0f;
				if (!select((materials_[v16 + 4u].w == 2u), true, (materials_[v16 + 4u].x != 0u))) {
					let v18 = signature_[12u].x;
					let v19 = v18 + v6;
					let v20 = point_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					let v24 = bitcast<f32>(signature_[3u].x);
					let v25 = (v24 * 2f);
					let v26 = (1f / (v25 * 2.2f));
					let v27 = signature_[1u].x;
					let v28 = v27 * 4u + v6;
					let v29 = neighbor_count_[v28];
					let v30 = select(v29, 0u, (v29 == 4294967295u));
					let v31 = signature_[0u].z;
					let v32 = v31 + v6;
					let v33 = neighbors_[v32 * 4u];
					let v34 = neighbors_[v32 * 4u + 1u];
					let v35 = neighbors_[v32 * 4u + 2u];
					let v36 = neighbors_[v32 * 4u + 3u];
					let v37 = signature_[2u].x;
					let v38 = (v37 > 2097152u);
					var v39 = 0u;
					if v38 {
						let v40 = v31 + u32(i32(((v37 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
						let v41 = v40 * 4u + v6;
						let v42 = neighbors_[v41];
						v39 = v42;
					}
					var v43 = 0u;
					var v44 = 0f;
					var v45 = 0f;
					if (v30 != 0u) {
						let v46 = (((signature_[1u].z + 5u) / 6u) << 2u);
						let v47 = v31 * 4u + v6;
						var v48 = v34;
						var v49 = v33;
						var v50 = v35;
						var v51 = v36;
						var v52 = 0u;
						var v53 = 1u;
						var v54 = v39;
						var v55 = 0f;
						var v56 = 0f;
						var v57 = f32();
						var v58 = f32();
						var v59 = u32();
						loop {
							let v60 = v48;
							let v61 = v49;
							let v62 = v50;
							let v63 = v51;
							let v64 = v52;
							let v65 = v53;
							let v66 = v54;
							let v67 = v55;
							let v68 = v56;
							let v69 = (v61 & 2097151u);
							let v70 = (rotate_in(v60, v61, 11u) & 2097151u);
							let v71 = (v60 >> 10u);
							let v72 = (v62 & 2097151u);
							let v73 = (rotate_in(v63, v62, 11u) & 2097151u);
							let v74 = (v63 >> 10u);
							var v75 = v69;
							var v76 = v70;
							var v77 = v71;
							var v78 = v72;
							var v79 = v73;
							var v80 = v74;
							if (v66 != 0u) {
								v75 = (((v66 << 21u) & 31457280u) | v69);
								v76 = (((v66 << 17u) & 31457280u) | v70);
								v77 = (((v66 << 13u) & 31457280u) | v71);
								v78 = (((v66 << 9u) & 31457280u) | v72);
								v79 = (((v66 << 5u) & 31457280u) | v73);
								v80 = (((v66 << 1u) & 31457280u) | v74);
							}
							let v81 = (v64 + 6u);
							let v82 = (v81 < v30);
							let v83 = (!v82);
							var v84 = v60;
							var v85 = v61;
							var v86 = v62;
							var v87 = v63;
							var v88 = v66;
							if v82 {
								let v89 = v32 + (v65 * v37);
								let v90 = neighbors_[v89 * 4u];
								let v91 = neighbors_[v89 * 4u + 1u];
								let v92 = neighbors_[v89 * 4u + 2u];
								let v93 = neighbors_[v89 * 4u + 3u];
								var v94 = 0u;
								if v38 {
									let v95 = v47 + ((v65 + v46) * v37);
									let v96 = neighbors_[v95];
									v94 = v96;
								}
								v84 = v91;
								v85 = v90;
								v86 = v92;
								v87 = v93;
								v88 = v94;
							}
							let v97 = v18 + v75;
							let v98 = point_[v97];
							let v99 = (v26 * (bitcast<f32>(v98.x) - v21));
							let v100 = (v26 * (bitcast<f32>(v98.y) - v22));
							let v101 = (v26 * (bitcast<f32>(v98.z) - v23));
							let v102 = v9 + v75;
							let v103 = motion_[v102];
							let v104 = (bitcast<f32>(v103.x) - v12);
							let v105 = (bitcast<f32>(v103.y) - v13);
							let v106 = (bitcast<f32>(v103.z) - v14);
							let v107 = (((v99 * v99) + (v100 * v100)) + (v101 * v101));
							let v108 = max((1f - v107), 0f);
							let v109 = (v108 * (v108 * v108));
							let v110 = v18 + v76;
							let v111 = point_[v110];
							let v112 = (v26 * (bitcast<f32>(v111.x) - v21));
							let v113 = (v26 * (bitcast<f32>(v111.y) - v22));
							let v114 = (v26 * (bitcast<f32>(v111.z) - v23));
							let v115 = v9 + v76;
							let v116 = motion_[v115];
							let v117 = (bitcast<f32>(v116.x) - v12);
							let v118 = (bitcast<f32>(v116.y) - v13);
							let v119 = (bitcast<f32>(v116.z) - v14);
							let v120 = (((v112 * v112) + (v113 * v113)) + (v114 * v114));
							let v121 = max((1f - v120), 0f);
							let v122 = (v121 * (v121 * v121));
							let v123 = ((v68 + (v109 * (sqrt((((v104 * v104) + (v105 * v105)) + (v106 * v106))) - (inverseSqrt((v107 + 1e-12f)) * (((v99 * v104) + (v100 * v105)) + (v101 * v106)))))) + (v122 * (sqrt((((v117 * v117) + (v118 * v118)) + (v119 * v119))) - (inverseSqrt((v120 + 1e-12f)) * (((v112 * v117) + (v113 * v118)) + (v114 * v119))))));
							let v124 = v18 + v77;
							let v125 = point_[v124];
							let v126 = (v26 * (bitcast<f32>(v125.x) - v21));
							let v127 = (v26 * (bitcast<f32>(v125.y) - v22));
							let v128 = (v26 * (bitcast<f32>(v125.z) - v23));
							let v129 = v9 + v77;
							let v130 = motion_[v129];
							let v131 = (bitcast<f32>(v130.x) - v12);
							let v132 = (bitcast<f32>(v130.y) - v13);
							let v133 = (bitcast<f32>(v130.z) - v14);
							let v134 = (((v126 * v126) + (v127 * v127)) + (v128 * v128));
							let v135 = max((1f - v134), 0f);
							let v136 = (v135 * (v135 * v135));
							let v137 = v18 + v78;
							let v138 = point_[v137];
							let v139 = (v26 * (bitcast<f32>(v138.x) - v21));
							let v140 = (v26 * (bitcast<f32>(v138.y) - v22));
							let v141 = (v26 * (bitcast<f32>(v138.z) - v23));
							let v142 = v9 + v78;
							let v143 = motion_[v142];
							let v144 = (bitcast<f32>(v143.x) - v12);
							let v145 = (bitcast<f32>(v143.y) - v13);
							let v146 = (bitcast<f32>(v143.z) - v14);
							let v147 = (((v139 * v139) + (v140 * v140)) + (v141 * v141));
							let v148 = max((1f - v147), 0f);
							let v149 = (v148 * (v148 * v148));
							let v150 = ((v123 + (v136 * (sqrt((((v131 * v131) + (v132 * v132)) + (v133 * v133))) - (inverseSqrt((v134 + 1e-12f)) * (((v126 * v131) + (v127 * v132)) + (v128 * v133)))))) + (v149 * (sqrt((((v144 * v144) + (v145 * v145)) + (v146 * v146))) - (inverseSqrt((v147 + 1e-12f)) * (((v139 * v144) + (v140 * v145)) + (v141 * v146))))));
							let v151 = v18 + v79;
							let v152 = point_[v151];
							let v153 = (v26 * (bitcast<f32>(v152.x) - v21));
							let v154 = (v26 * (bitcast<f32>(v152.y) - v22));
							let v155 = (v26 * (bitcast<f32>(v152.z) - v23));
							let v156 = v9 + v79;
							let v157 = motion_[v156];
							let v158 = (bitcast<f32>(v157.x) - v12);
							let v159 = (bitcast<f32>(v157.y) - v13);
							let v160 = (bitcast<f32>(v157.z) - v14);
							let v161 = (((v153 * v153) + (v154 * v154)) + (v155 * v155));
							let v162 = max((1f - v161), 0f);
							let v163 = (v162 * (v162 * v162));
							let v164 = v18 + v80;
							let v165 = point_[v164];
							let v166 = (v26 * (bitcast<f32>(v165.x) - v21));
							let v167 = (v26 * (bitcast<f32>(v165.y) - v22));
							let v168 = (v26 * (bitcast<f32>(v165.z) - v23));
							let v169 = v9 + v80;
							let v170 = motion_[v169];
							let v171 = (bitcast<f32>(v170.x) - v12);
							let v172 = (bitcast<f32>(v170.y) - v13);
							let v173 = (bitcast<f32>(v170.z) - v14);
							let v174 = (((v166 * v166) + (v167 * v167)) + (v168 * v168));
							let v175 = max((1f - v174), 0f);
							let v176 = (v175 * (v175 * v175));
							let v177 = ((((((v67 + v109) + v122) + v136) + v149) + v163) + v176);
							let v178 = ((v150 + (v163 * (sqrt((((v158 * v158) + (v159 * v159)) + (v160 * v160))) - (inverseSqrt((v161 + 1e-12f)) * (((v153 * v158) + (v154 * v159)) + (v155 * v160)))))) + (v176 * (sqrt((((v171 * v171) + (v172 * v172)) + (v173 * v173))) - (inverseSqrt((v174 + 1e-12f)) * (((v166 * v171) + (v167 * v172)) + (v168 * v173))))));
							if v83 {
								v57 = v177;
								v58 = v178;
								v59 = v81;
								break;
							}
							else {
								v48 = v84;
								v49 = v85;
								v50 = v86;
								v51 = v87;
								v52 = v81;
								v53 = (v65 + 1u);
								v54 = v88;
								v55 = v177;
								v56 = v178;
								continue;
							}
						}
						v43 = v59;
						v44 = v57;
						v45 = v58;
					}
					let v179 = (signature_[5u].x == 0u);
					let v180 = select(0.2613233f, 0.1451009f, v179);
					let v181 = (v45 * v180);
					let v182 = (v44 + (1f - f32(i32((v43 - v30)))));
					let v183 = (v24 * 3.2f);
					var v184 = 0u;
					if (signature_[11u].x != 0u) {
						let v185 = (bitcast<f32>(signature_[3u].w) + bitcast<f32>(signature_[3u].z));
						let v186 = bitcast<f32>(signature_[9u].x);
						let v187 = bitcast<f32>(signature_[9u].y);
						let v188 = bitcast<f32>(signature_[9u].z);
						let v189 = (((v186 * v186) + (v187 * v187)) + (v188 * v188));
						var v190 = f32();
						var v191 = f32();
						var v192 = f32();
						var v193 = f32();
						var v194 = f32();
						var v195 = f32();
						var v196 = f32();
						var v197 = f32();
						var v198 = f32();
						var v199 = true;
						if (!((abs(v185) * v189) < 1e-20f)) {
							let v200 = sqrt(v189);
							let v201 = (v200 * (-v185));
							let v202 = (1f / v200);
							let v203 = (v186 * v202);
							let v204 = (v187 * v202);
							let v205 = (v188 * v202);
							let v206 = (abs(v201) < 0.03f);
							var v207 = f32();
							var v208 = true;
							if (!v206) {
								v207 = sin(v201);
								v208 = false;
							}
							var v209 = v207;
							if v208 {
								v209 = (v201 * (1f - ((v201 * v201) / 6f)));
							}
							let v210 = select((1f - cos(v201)), (v201 * (v209 * 0.5f)), v206);
							let v211 = bitcast<f32>(signature_[5u].y);
							let v212 = bitcast<f32>(signature_[5u].z);
							let v213 = bitcast<f32>(signature_[5u].w);
							let v214 = ((v204 * v213) - (v205 * v212));
							let v215 = ((v205 * v211) - (v203 * v213));
							let v216 = ((v203 * v212) - (v204 * v211));
							let v217 = bitcast<f32>(signature_[6u].x);
							let v218 = bitcast<f32>(signature_[6u].y);
							let v219 = bitcast<f32>(signature_[6u].z);
							let v220 = ((v204 * v219) - (v205 * v218));
							let v221 = ((v205 * v217) - (v203 * v219));
							let v222 = ((v203 * v218) - (v204 * v217));
							let v223 = bitcast<f32>(signature_[6u].w);
							let v224 = bitcast<f32>(signature_[7u].x);
							let v225 = bitcast<f32>(signature_[7u].y);
							let v226 = ((v204 * v225) - (v205 * v224));
							let v227 = ((v205 * v223) - (v203 * v225));
							let v228 = ((v203 * v224) - (v204 * v223));
							v190 = ((v225 + (v209 * v228)) + (v210 * ((v203 * v227) - (v204 * v226))));
							v191 = ((v224 + (v209 * v227)) + (v210 * ((v205 * v226) - (v203 * v228))));
							v192 = ((v223 + (v209 * v226)) + (v210 * ((v204 * v228) - (v205 * v227))));
							v193 = ((v219 + (v209 * v222)) + (v210 * ((v203 * v221) - (v204 * v220))));
							v194 = ((v218 + (v209 * v221)) + (v210 * ((v205 * v220) - (v203 * v222))));
							v195 = ((v217 + (v209 * v220)) + (v210 * ((v204 * v222) - (v205 * v221))));
							v196 = ((v211 + (v209 * v214)) + (v210 * ((v204 * v216) - (v205 * v215))));
							v197 = ((v212 + (v209 * v215)) + (v210 * ((v205 * v214) - (v203 * v216))));
							v198 = ((v213 + (v209 * v216)) + (v210 * ((v203 * v215) - (v204 * v214))));
							v199 = false;
						}
						var v229 = v198;
						var v230 = v197;
						var v231 = v196;
						var v232 = v195;
						var v233 = v194;
						var v234 = v193;
						var v235 = v192;
						var v236 = v191;
						var v237 = v190;
						if v199 {
							v229 = bitcast<f32>(signature_[5u].w);
							v230 = bitcast<f32>(signature_[5u].z);
							v231 = bitcast<f32>(signature_[5u].y);
							v232 = bitcast<f32>(signature_[6u].x);
							v233 = bitcast<f32>(signature_[6u].y);
							v234 = bitcast<f32>(signature_[6u].z);
							v235 = bitcast<f32>(signature_[6u].w);
							v236 = bitcast<f32>(signature_[7u].x);
							v237 = bitcast<f32>(signature_[7u].y);
						}
						let v238 = (v21 - (bitcast<f32>(signature_[7u].z) - (v185 * bitcast<f32>(signature_[8u].y))));
						let v239 = (v22 - (bitcast<f32>(signature_[7u].w) - (v185 * bitcast<f32>(signature_[8u].z))));
						let v240 = (v23 - (bitcast<f32>(signature_[8u].x) - (v185 * bitcast<f32>(signature_[8u].w))));
						let v241 = (((v231 * v238) + (v230 * v239)) + (v229 * v240));
						let v242 = (((v232 * v238) + (v233 * v239)) + (v234 * v240));
						let v243 = (((v235 * v238) + (v236 * v239)) + (v237 * v240));
						let v244 = (bitcast<f32>(signature_[9u].w) - v183);
						let v245 = (bitcast<f32>(signature_[10u].x) - v183);
						let v246 = (bitcast<f32>(signature_[10u].y) - v183);
						var v247 = 0u;
						if (max(max((abs(v241) - v244), (abs(v242) - v245)), (abs(v243) - v246)) > 0f) {
							let v248 = ((((select(0u, 2u, (v242 > v245)) | u32((v242 < (-v245)))) << 2u) | (select(0u, 2u, (v241 > v244)) | u32((v241 < (-v244))))) | ((select(0u, 2u, (v243 > v246)) | u32((v243 < (-v246)))) << 4u));
							v247 = v248;
						}
						v184 = v247;
					}
					var v249 = v182;
					if (v184 != 0u) {
						let v250 = (bitcast<f32>(signature_[3u].w) + bitcast<f32>(signature_[3u].z));
						let v251 = bitcast<f32>(signature_[9u].x);
						let v252 = bitcast<f32>(signature_[9u].y);
						let v253 = bitcast<f32>(signature_[9u].z);
						let v254 = (((v251 * v251) + (v252 * v252)) + (v253 * v253));
						var v255 = f32();
						var v256 = f32();
						var v257 = f32();
						var v258 = f32();
						var v259 = f32();
						var v260 = f32();
						var v261 = f32();
						var v262 = f32();
						var v263 = f32();
						var v264 = true;
						if (!((abs(v250) * v254) < 1e-20f)) {
							let v265 = sqrt(v254);
							let v266 = (v265 * (-v250));
							let v267 = (1f / v265);
							let v268 = (v251 * v267);
							let v269 = (v252 * v267);
							let v270 = (v253 * v267);
							let v271 = (abs(v266) < 0.03f);
							var v272 = f32();
							var v273 = true;
							if (!v271) {
								v272 = sin(v266);
								v273 = false;
							}
							var v274 = v272;
							if v273 {
								v274 = (v266 * (1f - ((v266 * v266) / 6f)));
							}
							let v275 = select((1f - cos(v266)), (v266 * (v274 * 0.5f)), v271);
							let v276 = bitcast<f32>(signature_[5u].y);
							let v277 = bitcast<f32>(signature_[5u].z);
							let v278 = bitcast<f32>(signature_[5u].w);
							let v279 = ((v269 * v278) - (v270 * v277));
							let v280 = ((v270 * v276) - (v268 * v278));
							let v281 = ((v268 * v277) - (v269 * v276));
							let v282 = bitcast<f32>(signature_[6u].x);
							let v283 = bitcast<f32>(signature_[6u].y);
							let v284 = bitcast<f32>(signature_[6u].z);
							let v285 = ((v269 * v284) - (v270 * v283));
							let v286 = ((v270 * v282) - (v268 * v284));
							let v287 = ((v268 * v283) - (v269 * v282));
							let v288 = bitcast<f32>(signature_[6u].w);
							let v289 = bitcast<f32>(signature_[7u].x);
							let v290 = bitcast<f32>(signature_[7u].y);
							let v291 = ((v269 * v290) - (v270 * v289));
							let v292 = ((v270 * v288) - (v268 * v290));
							let v293 = ((v268 * v289) - (v269 * v288));
							v255 = ((v290 + (v274 * v293)) + (v275 * ((v268 * v292) - (v269 * v291))));
							v256 = ((v289 + (v274 * v292)) + (v275 * ((v270 * v291) - (v268 * v293))));
							v257 = ((v288 + (v274 * v291)) + (v275 * ((v269 * v293) - (v270 * v292))));
							v258 = ((v284 + (v274 * v287)) + (v275 * ((v268 * v286) - (v269 * v285))));
							v259 = ((v283 + (v274 * v286)) + (v275 * ((v270 * v285) - (v268 * v287))));
							v260 = ((v282 + (v274 * v285)) + (v275 * ((v269 * v287) - (v270 * v286))));
							v261 = ((v276 + (v274 * v279)) + (v275 * ((v269 * v281) - (v270 * v280))));
							v262 = ((v277 + (v274 * v280)) + (v275 * ((v270 * v279) - (v268 * v281))));
							v263 = ((v278 + (v274 * v281)) + (v275 * ((v268 * v280) - (v269 * v279))));
							v264 = false;
						}
						var v294 = v263;
						var v295 = v262;
						var v296 = v261;
						var v297 = v260;
						var v298 = v259;
						var v299 = v258;
						var v300 = v257;
						var v301 = v256;
						var v302 = v255;
						if v264 {
							v294 = bitcast<f32>(signature_[5u].w);
							v295 = bitcast<f32>(signature_[5u].z);
							v296 = bitcast<f32>(signature_[5u].y);
							v297 = bitcast<f32>(signature_[6u].x);
							v298 = bitcast<f32>(signature_[6u].y);
							v299 = bitcast<f32>(signature_[6u].z);
							v300 = bitcast<f32>(signature_[6u].w);
							v301 = bitcast<f32>(signature_[7u].x);
							v302 = bitcast<f32>(signature_[7u].y);
						}
						let v303 = (v21 - (bitcast<f32>(signature_[7u].z) - (v250 * bitcast<f32>(signature_[8u].y))));
						let v304 = (v22 - (bitcast<f32>(signature_[7u].w) - (v250 * bitcast<f32>(signature_[8u].z))));
						let v305 = (v23 - (bitcast<f32>(signature_[8u].x) - (v250 * bitcast<f32>(signature_[8u].w))));
						let v306 = (((v296 * v303) + (v295 * v304)) + (v294 * v305));
						let v307 = (((v297 * v303) + (v298 * v304)) + (v299 * v305));
						let v308 = (((v300 * v303) + (v301 * v304)) + (v302 * v305));
						let v309 = bitcast<f32>(signature_[9u].w);
						let v310 = bitcast<f32>(signature_[10u].x);
						let v311 = bitcast<f32>(signature_[10u].y);
						let v312 = select(0.9087009f, 1.5325383f, v179);
						var v313 = v184;
						var v314 = v182;
						var v315 = f32();
						loop {
							let v316 = v313;
							let v317 = v314;
							let v318 = countTrailingZeros(v316);
							let v319 = select(0f, 1f, (v318 < 2u));
							let v320 = select(0f, 1f, ((v318 & 30u) == 2u));
							let v321 = select(0f, 1f, (v318 > 3u));
							let v322 = ((v318 & 1u) == 0u);
							let v323 = (((v311 * v321) + ((v309 * v319) + (v310 * v320))) + ((v308 * select((-v321), v321, v322)) + ((v306 * select((-v319), v319, v322)) + (v307 * select((-v320), v320, v322)))));
							let v324 = (v317 + (v312 * min(max(((1.25f - ((v323 * 0.5f) / v24)) * 1.3333334f), 0f), 1f)));
							let v325 = ((v316 + 4294967295u) & v316);
							if (v325 == 0u) {
								v315 = v324;
								break;
							}
							else {
								v313 = v325;
								v314 = v324;
								continue;
							}
						}
						v249 = v315;
					}
					let v326 = signature_[13u].x;
					var v327 = 0u;
					var v328 = 0u;
					var v329 = 0u;
					if (signature_[13u].y != 0u) {
						let v330 = v326 * 2u + v6;
						let v331 = signature_[13u].z;
						let v332 = v331 + v6 * 2u;
						let v333 = nearby_[v330];
						v327 = v333.x;
						v328 = v37;
						v329 = v332;
					}
					var v334 = v249;
					if (v327 != 0u) {
						let v335 = select(0.9087009f, 1.5325383f, v179);
						let v336 = (v327 & 1u);
						var v337 = f32();
						var v338 = v249;
						var v339 = 0u;
						var v340 = true;
						if (v327 != 1u) {
							let v341 = (v327 & 4294967294u);
							var v342 = 0u;
							var v343 = v249;
							var v344 = f32();
							loop {
								let v345 = v342;
								let v346 = v343;
								let v347 = v329 + (v345 * v328) * 2u;
								let v348 = contacts_[v347];
								let v349 = v329 + ((v345 | 1u) * v328) * 2u;
								let v350 = contacts_[v349];
								let v351 = ((v346 + (v335 * min(max(((1.25f - ((bitcast<f32>(v348.w) * 0.5f) / v24)) * 1.3333334f), 0f), 1f))) + (v335 * min(max(((1.25f - ((bitcast<f32>(v350.w) * 0.5f) / v24)) * 1.3333334f), 0f), 1f)));
								let v352 = (v345 + 2u);
								if (v352 == v341) {
									v344 = v351;
									break;
								}
								else {
									v342 = v352;
									v343 = v351;
									continue;
								}
							}
							v337 = v344;
							v338 = v344;
							v339 = v341;
							v340 = (v336 != 0u);
						}
						var v353 = v337;
						if v340 {
							let v354 = v329 + (v339 * v328) * 2u;
							let v355 = contacts_[v354];
							v353 = (v338 + (v335 * min(max(((1.25f - ((bitcast<f32>(v355.w) * 0.5f) / v24)) * 1.3333334f), 0f), 1f)));
						}
						v334 = v353;
					}
					let v356 = ((min(max((((v181 / sqrt((v25 * 9.81f))) + (-0.37f)) / 0.92999995f), 0f), 1f) * min(max(((1f - (v180 * v334)) * 6f), 0f), 1f)) * min(max(((v25 * v181) / ((bitcast<f32>(materials_[v16 + 5u].x) * 2e+02f) + 1e-20f)), 0f), 1f));
					v17 = floor((v356 * 4096f));
				}
				if (!(v17 == 0f)) {
					let v357 = signature_[12u].x;
					let v358 = v357 + v6;
					let v359 = point_[v358];
					let v360 = bitcast<f32>(v359.x);
					let v361 = bitcast<f32>(v359.y);
					let v362 = bitcast<f32>(v359.z);
					let v363 = signature_[14u].x;
					let v364 = wide_from_float(min(max(v17, (-1e+15f)), 1e+15f));
					let v365 = u32(atomicAdd(&splash_[v363 * 4u], u32(v364.x)));
					let v366 = (u32((v365 > (v364.x ^ 4294967295u))) + vec2u(v364.y >> 0u, 0u).x);
					if (v366 != 0u) {
						atomicAdd(&splash_[v363 * 4u + 1u], u32(v366));
					}
					let v367 = wide_from_float(min(max((v17 * v360), (-1e+15f)), 1e+15f));
					let v368 = u32(atomicAdd(&splash_[v363 * 4u + 2u], u32(v367.x)));
					let v369 = (u32((v368 > (v367.x ^ 4294967295u))) + vec2u(v367.y >> 0u, 0u).x);
					if (v369 != 0u) {
						atomicAdd(&splash_[v363 * 4u + 3u], u32(v369));
					}
					let v370 = wide_from_float(min(max((v17 * v361), (-1e+15f)), 1e+15f));
					let v371 = u32(atomicAdd(&splash_[v363 * 4u + 4u], u32(v370.x)));
					let v372 = (u32((v371 > (v370.x ^ 4294967295u))) + vec2u(v370.y >> 0u, 0u).x);
					if (v372 != 0u) {
						atomicAdd(&splash_[v363 * 4u + 5u], u32(v372));
					}
					let v373 = wide_from_float(min(max((v17 * v362), (-1e+15f)), 1e+15f));
					let v374 = u32(atomicAdd(&splash_[v363 * 4u + 6u], u32(v373.x)));
					let v375 = (u32((v374 > (v373.x ^ 4294967295u))) + vec2u(v373.y >> 0u, 0u).x);
					if (v375 != 0u) {
						atomicAdd(&splash_[v363 * 4u + 7u], u32(v375));
					}
				}
			}
		}
	}
}
